import type { OwnPrompt } from '@holmgang/protocol'
import { Percent } from 'lucide-react'
import type { Draft } from '../../../prompts/answers'
import { useNameOf } from '../../../table/roster'
import { DialogButton } from '../../../ui/dialog'
import { CardTable } from './table'
import { t } from './words'
import './table.css'

export { loadWords } from './words'

/** Opens all that can come of the cards, toward each opponent, with the weapons as they are picked. */
export default function OddsButton({ prompt: { fighter }, draft }: { prompt: OwnPrompt; draft: Draft }) {
  const title = t('of', { name: useNameOf()(fighter) })
  const cards = draft.mains.filter(({ name }) => name === 'card')
  if (cards.length === 0) return null
  const face = (
    <>
      <Percent size={15} /> <span>{t('title')}</span>
    </>
  )
  return (
    <DialogButton title={title} label={title} face={face} className="button odds-button">
      {cards.map(({ toward = '' }) => {
        const weapon = draft.riders.find((rider) => rider.toward === toward)
        return <CardTable key={toward} fighter={fighter} toward={toward} weapon={weapon && draft.picked(weapon)} />
      })}
    </DialogButton>
  )
}
