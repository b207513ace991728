import type { FightView } from '@holmgang/protocol'
import type { FighterId, StepOutline } from '@holmgang/rules'
import { latestOf, standingOn } from '@holmgang/rules/engine'
import { Redo2, Undo2 } from 'lucide-react'
import { sentenceOf, useStory } from '../story/chapters'
import { useNameOf } from '../table/roster'
import { send, useGm } from '../table/store'
import { IconButton } from '../ui/button'
import { ConfirmButton } from '../ui/dialog'
import { t } from '../words'
import { listed } from '../words/language'

const MOST_NAMED = 5

interface UndoProps {
  fight: FightView
  fighters: readonly FighterId[]
}

/** Cancels the latest step of these fighters. If later steps stand on it, it names them and offers to undo them all. */
export function Undo({ fight, fighters, look = 'quiet' }: UndoProps & { look?: string }) {
  const { lines } = useStory()
  const nameOf = useNameOf()
  const steps = Object.values(useGm().steps)
  const latest = latestOf(steps, fighters)
  const all = latest ? standingOn(steps, latest) : []
  const undo = () => send({ type: 'undo', fight: fight.number, steps: all.map(({ number }) => number) })
  // How a step began, and how it ended.
  const summaryOf = ({ number }: StepOutline) => {
    const own = lines.filter(({ passage }) => passage === number)
    return own
      .filter((line) => line === own[0] || line === own.findLast(({ minor }) => !minor))
      .map(sentenceOf)
      .join(' ')
  }
  const face = (
    <>
      <Undo2 size={17} />
      <span className="roomy">{t('undo.undo')}</span>
    </>
  )

  if (all.length > 1) {
    const later = all
      .slice(1, MOST_NAMED + 1)
      .map((step) => `${listed(step.fighters.map(nameOf))}: ${summaryOf(step)}`)
      .join('\n')
    return (
      <ConfirmButton
        className={`button ${look}`}
        label={t('undo.undo')}
        face={face}
        title={t('undo.all', { count: all.length })}
        warning={t('undo.entangled', { first: summaryOf(all[0] as StepOutline), later })}
        onConfirm={undo}
      />
    )
  }
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-label={t('undo.undo')}
      title={latest && summaryOf(latest)}
      disabled={!latest}
      onClick={undo}
    >
      {face}
    </button>
  )
}

export function Redo({ fight, fighters }: UndoProps) {
  const { undone } = useGm()
  const latest = latestOf(undone, fighters)
  // What was undone after it must come back before it.
  const step = latest && standingOn(undone, latest).at(-1)
  return (
    step && (
      <IconButton
        icon={Redo2}
        label={t('undo.redo')}
        onClick={() => send({ type: 'redo', fight: fight.number, step: step.number })}
      />
    )
  )
}
