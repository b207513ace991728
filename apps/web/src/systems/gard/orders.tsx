import type { FighterId } from '@holmgang/rules'
import { ScrollText } from 'lucide-react'
import { useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { DialogButton } from '../../ui/dialog'
import { Options } from '../../ui/options'
import { t } from './words'

const ORDERS = { action: ['ask', 'attack'], reaction: ['ask', 'defend', 'counter'] } as const

/** Standing orders, which make a round one tap. */
export function OrdersButton({ fighter }: { fighter: FighterId }) {
  const orders = useRoster()[fighter]?.orders ?? {}
  const give = (field: string, option: string) => {
    const given = Object.entries({ ...orders, [field]: option }).filter(([, order]) => order !== 'ask')
    send({ type: 'giveOrders', fighter, orders: Object.fromEntries(given) })
  }
  const count = Object.keys(orders).length
  return (
    <DialogButton
      title={t('orders.title')}
      className="button quiet"
      face={
        <>
          <ScrollText size={17} />
          {count > 0 ? t('orders.some', { count }) : t('orders.title')}
        </>
      }
    >
      <p className="muted">{t('orders.about')}</p>
      {(['action', 'reaction'] as const).map((field) => (
        <Options
          key={field}
          label={t(`orders.${field}`)}
          options={ORDERS[field]}
          value={ORDERS[field].find((option) => option === orders[field]) ?? 'ask'}
          titleOf={(option) => t(`orders.${option}`)}
          onChange={(option) => give(field, option)}
        />
      ))}
    </DialogButton>
  )
}
