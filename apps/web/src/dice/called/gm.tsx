import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useState } from 'react'
import { rollText } from '../../story/notes'
import { inOrder, useNameOf, useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { Form, SendButton } from '../../ui/forms/form'
import { Select } from '../../ui/forms/options'
import { TextField } from '../../ui/forms/text-field'
import { diceWords } from '../../words/formats'
import { problemWith } from '../roller'
import { t } from './words'
import './gm.css'

export { loadWords } from './words'

interface Props {
  fight: FightView
  /** The one whose request is being answered. */
  fighter: FighterId
}

/** The GM names the dice, waits for them, and may then make damage or healing of them. */
export default function RollCall({ fight, fighter }: Props) {
  const name = useNameOf()(fighter)
  const roll = fight.calledRolls?.[fighter]
  const { expression, faces, total } = roll ?? {}
  const rolled = roll && faces && total !== undefined ? { ...roll, by: name, faces, total } : undefined
  const isAwaited = expression !== undefined && !rolled
  // The field keeps its place throughout, and so its focus and what is being typed in it.
  return (
    <>
      {isAwaited && <p className="muted">{t('waiting', { name, dice: diceWords(expression) })}</p>}
      {rolled && <b>{rollText(rolled)}</b>}
      {rolled && rolled.total > 0 && fight.requests[fighter]?.type === 'words' && (
        <Apply fight={fight} fighter={fighter} total={rolled.total} />
      )}
      <Call fight={fight} fighter={fighter} />
      {isAwaited && (
        <SendButton onSend={() => send({ type: 'rollCalled', fight: fight.number, fighter, expression })}>
          {t('rollFor', { name })}
        </SendButton>
      )}
    </>
  )
}

function Call({ fight, fighter }: Props) {
  const name = useNameOf()(fighter)
  const [typed, setTyped] = useState('')
  const [problem, setProblem] = useState<string>()
  async function call() {
    const found = problemWith(typed)
    if (found) return setProblem(found)
    const request = fight.requests[fighter]
    if (await send({ type: 'callRoll', fight: fight.number, fighter, expression: typed, request })) setTyped('')
  }
  return (
    <Form className="roll-call" onSend={call}>
      <TextField
        hideLabel
        label={t('dice', { name })}
        placeholder={t('example')}
        maxLength={200}
        value={typed}
        problem={problem}
        onChange={(text) => {
          setTyped(text)
          setProblem(undefined)
        }}
      />
      <Button type="submit">{t('call')}</Button>
    </Form>
  )
}

function Apply({ fight, fighter, total }: Props & { total: number }) {
  const nameOf = useNameOf()
  const present = inOrder(useRoster()).filter(({ status }) => status && status !== 'dead' && status !== 'fled')
  const [target, setTarget] = useState<FighterId>()
  return (
    <div className="roll-apply">
      <Select
        hideLabel
        label={t('target')}
        placeholder={t('pick')}
        options={present.map(({ id }) => id)}
        value={target}
        titleOf={nameOf}
        onChange={setTarget}
      />
      {(['damage', 'healing'] as const).map((as) => (
        <Button
          key={as}
          look="primary"
          disabled={!target}
          onClick={() => target && send({ type: 'applyRoll', fight: fight.number, fighter, total, target, as })}
        >
          {t(as, { total })}
        </Button>
      ))}
    </div>
  )
}
