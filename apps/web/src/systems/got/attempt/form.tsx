import type { FighterView } from '@holmgang/rules/got'
import { Plus, Skull } from 'lucide-react'
import { useNextPrompt } from '../../../prompts/answers'
import { DialogButton } from '../../../ui/dialog'
import type { PromptProps } from '../fight'
import { Ticks } from '../ticks'
import { later, t } from '../words'
import { Chart } from './chart'
import { Checklist } from './checklist'
import { useAttempt } from './draft'
import { Peril, rollText, sumText } from './forecast'
import './form.css'

const OtherModifiers = later(() => import('./other-modifiers'))
const ChanceTable = later(() => import('./chance-table'))

/** Whom to take on, the modifiers, what the roll could bring, and the roll. */
export function AttemptForm({ fight, prompt }: PromptProps) {
  const draft = useAttempt({ fight, prompt })
  const { attempt, change, foes, isReady, chances } = draft
  const isOpen = !!useNextPrompt([prompt]) || !!prompt.sealed
  const title = t(chances ? 'chances.title' : 'chances.bands')
  const extras = attempt.extras.length
  return (
    <div className="attempt" data-tall>
      {foes.length > 1 ? (
        <Ticks
          inline
          label={t('attempt.opponents')}
          options={foes}
          value={attempt.opponents}
          titleOf={(id) => <Opponent {...fight.scene.fighters[id]} />}
          onChange={(opponents) => change({ opponents })}
        />
      ) : (
        <p className="attempt-sum muted">{sumText(draft)}</p>
      )}
      <Checklist value={attempt.circumstances} onChange={(circumstances) => change({ circumstances })}>
        <DialogButton
          title={t('attempt.other')}
          face={
            <>
              <Plus size={15} /> {extras > 0 ? t('attempt.some', { count: extras }) : t('attempt.more')}
            </>
          }
        >
          <OtherModifiers {...attempt} onChange={change} />
        </DialogButton>
      </Checklist>
      <DialogButton title={title} className="chart-button" face={<Chart title={title} chances={chances} />}>
        <ChanceTable draft={draft} />
      </DialogButton>
      <button type="button" className="roll-button" disabled={!isReady} onClick={() => isOpen && draft.roll()}>
        <span className="name">{isReady ? rollText(draft) : t('attempt.choose')}</span> <Peril draft={draft} />
      </button>
    </div>
  )
}

function Opponent({ name, side, lethal }: Partial<FighterView>) {
  return (
    <>
      <span className="opponent" data-side={side}>
        {name}
      </span>
      {lethal && <Skull size={14} role="img" aria-hidden={false} aria-label={t('lethal')} />}
    </>
  )
}
