import type { FighterId } from '@holmgang/rules'
import { useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { Options } from '../../ui/options'
import { t } from './words'

const ORDERS = { action: ['ask', 'attack'], reaction: ['ask', 'defend', 'counter'] } as const

/** Standing orders, which make a round one tap. */
export function Orders({ fighter }: { fighter: FighterId }) {
  const orders = useRoster()[fighter]?.orders ?? {}
  const give = (field: string, option: string) => {
    const given = Object.entries({ ...orders, [field]: option }).filter(([, order]) => order !== 'ask')
    send({ type: 'giveOrders', fighter, orders: Object.fromEntries(given) })
  }
  return (['action', 'reaction'] as const).map((field) => (
    <Options
      key={field}
      label={t(`orders.${field}`)}
      options={ORDERS[field]}
      value={ORDERS[field].find((option) => option === orders[field]) ?? 'ask'}
      titleOf={(option) => t(`orders.${option}`)}
      onChange={(option) => give(field, option)}
    />
  ))
}
