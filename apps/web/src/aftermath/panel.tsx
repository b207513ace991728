import type { AftermathView, Credentials, Errand } from '@holmgang/protocol'
import { useScreens } from '../contract/screens'
import { outcomeText } from '../table/progress'
import { inOrder } from '../table/roster'
import { send, useTable } from '../table/store'
import { fateText } from '../ui/fighter/standing'
import { SendButton } from '../ui/forms/form'
import { BestMoments } from './best-moments'
import { FighterCard } from './fighter-card'
import { HandOver } from './hand-over'
import { Heal } from './heal'
import { t } from './words'
import './panel.css'

export { loadWords } from './words'

/** Older errands would crowd the fighters out. */
const ERRANDS_SHOWN = 4

export default function Panel({ aftermath, credentials }: { aftermath: AftermathView; credentials: Credentials }) {
  const { fight, outcome, replay } = aftermath
  const isGm = credentials.role === 'gm'
  const sheets = useTable((table) => table.view?.sheets)
  const everyone = inOrder(aftermath.fighters)
  const own = everyone.filter(({ id }) => isGm || sheets?.[id])
  // Those who go on to the next fight, and whose numbers the viewer may see.
  const party = everyone.filter(({ condition, extra }) => condition && !extra)
  const others = everyone.filter((one) => !party.includes(one))
  const living = party.filter(({ status }) => status !== 'dead')
  const winners = everyone.filter(({ side }) => side === outcome?.winner).map(({ name }) => name)

  return (
    // A spectator has no button in it, and must still be able to scroll it by keyboard.
    <section
      className="aftermath panel"
      aria-label={t('title')}
      tabIndex={credentials.role === 'spectator' ? 0 : undefined}
    >
      <header className="row">
        <hgroup data-side={outcome?.winner}>
          <h2>{t('title')}</h2>
          <p className="name">{outcome ? outcomeText(outcome, winners) : t('undecided')}</p>
        </hgroup>
        <Heal fight={fight} healers={own} patients={living} />
        <HandOver aftermath={aftermath} givers={own} takers={living} />
        {isGm && <SendButton onSend={() => send({ type: 'endAftermath', fight })}>{t('end')}</SendButton>}
      </header>
      <Errands aftermath={aftermath} />
      <div className="aftermath-party">
        {party.map(({ condition, ...one }) => condition && <FighterCard key={one.id} {...one} condition={condition} />)}
      </div>
      {others.length > 0 && (
        <ul className="aftermath-others" aria-label={t('others')}>
          {others.map(({ id, name, side, status }) => (
            <li key={id} data-side={side}>
              <span className="name">{name}</span>{' '}
              {status !== 'standing' && <span className="mark">{fateText(status)}</span>}
            </li>
          ))}
        </ul>
      )}
      {replay && <BestMoments aftermath={aftermath} credentials={credentials} />}
    </section>
  )
}

function Errands({ aftermath: { errands, fighters } }: { aftermath: AftermathView }) {
  const { gearTitle } = useScreens()
  function textOf(errand: Errand): string {
    const names = { from: fighters[errand.from ?? '']?.name ?? '', to: fighters[errand.to]?.name ?? '' }
    if (errand.type === 'handed')
      return t(names.from ? 'errand.handed' : 'errand.stocked', { ...names, item: gearTitle(errand.item.name) })
    const { works, remedy, healed: points } = errand
    return t(works ? 'errand.healed' : 'errand.failed', { ...names, remedy: gearTitle(remedy), points })
  }
  return (
    <div className="aftermath-errands" role="log" aria-label={t('errand.title')}>
      {[...errands.entries()].slice(-ERRANDS_SHOWN).map(([place, errand]) => (
        <p key={place}>{textOf(errand)}</p>
      ))}
    </div>
  )
}
