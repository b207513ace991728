import type { FighterId } from '@holmgang/rules'
import { useScreens } from '../contract/screens'
import { useRoster } from '../table/roster'
import { send, useSent } from '../table/store'
import { Options } from '../ui/forms/options'
import { t } from '../words'

const ASK = 'ask'

/** Standing orders, which spare a player taps. */
export function Orders({ fighter }: { fighter: FighterId }) {
  const standing = useRoster()[fighter]?.orders
  const orders = useSent('giveOrders', (sent) => sent.fighter === fighter)?.orders ?? standing ?? {}
  const offered = useScreens().orders()
  const give = (field: string, option: string) => {
    const given = Object.entries({ ...orders, [field]: option }).filter(([, order]) => order !== ASK)
    send({ type: 'giveOrders', fighter, orders: Object.fromEntries(given) })
  }
  return offered.map(({ field, title, options }) => (
    <Options
      key={field}
      label={title}
      options={[ASK, ...Object.keys(options)]}
      value={Object.keys(options).find((option) => option === orders[field]) ?? ASK}
      titleOf={(option) => options[option] ?? t('orders.ask')}
      onChange={(option) => give(field, option)}
    />
  ))
}
