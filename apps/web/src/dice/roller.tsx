import { parseLabelled } from '@holmgang/dice'
import type { FreeRoll } from '@holmgang/protocol'
import { EyeOff } from 'lucide-react'
import { useState } from 'react'
import { rollText } from '../story/notes'
import { send, useTable } from '../table/store'
import { Button } from '../ui/button'
import { Form } from '../ui/forms/form'
import { TextField } from '../ui/forms/text-field'
import { t } from '../words'
import './roller.css'

/** What is wrong with dice that someone has typed, if anything. */
export function problemWith(expression: string): string | undefined {
  const parsed = parseLabelled(expression)
  return parsed.ok ? undefined : t(parsed.problem.code === 'bad-label' ? 'dice.badLabel' : 'dice.unreadable')
}

/** Rolls anything. The GM's rolls can be secret. */
export function Roller() {
  const gm = useTable((table) => table.view?.gm)
  const open = useTable((table) => table.view?.rolls.at(-1))
  const [expression, setExpression] = useState('')
  const [secret, setSecret] = useState(false)
  const [problem, setProblem] = useState<string>()
  const latest: FreeRoll | undefined = secret ? gm?.secretRolls.at(-1) : open

  function roll() {
    const wanted = expression.trim() || 'd20'
    const found = problemWith(wanted)
    if (found) setProblem(found)
    else send({ type: 'roll', expression: wanted, secret })
  }

  return (
    <Form className="roller" onSend={roll}>
      <output>{latest && `${secret ? `${t('roller.secret')}: ` : ''}${rollText(latest)}`}</output>
      <TextField
        hideLabel
        label={t('roller.title')}
        placeholder={t('roller.example')}
        maxLength={200}
        value={expression}
        problem={problem}
        onChange={(typed) => {
          setExpression(typed)
          setProblem(undefined)
        }}
      />
      {gm && (
        <Button
          look="quiet"
          aria-label={t('roller.secret')}
          title={t('roller.secret')}
          aria-pressed={secret}
          onClick={() => setSecret(!secret)}
        >
          <EyeOff size={17} />
        </Button>
      )}
      <Button type="submit">{t('roller.roll')}</Button>
    </Form>
  )
}
