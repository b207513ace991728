import { CODE_LENGTH, tidyCode } from '@holmgang/protocol'
import { useId, useState } from 'react'
import { useLocation } from 'wouter'
import { playPath } from '../browser/addresses'
import { Button } from '../ui/button'
import { Form } from '../ui/forms/form'
import { t } from '../words'
import './join-form.css'

/** `refused` is a code that was just tried, with the reason that it failed. */
export function JoinForm({ refused }: { refused?: { code: string; reason: string; retry(): void } | undefined }) {
  const [, navigate] = useLocation()
  const [typed, setTyped] = useState(refused?.code ?? '')
  const [problem, setProblem] = useState(refused?.reason)
  const id = useId()

  function join() {
    const code = tidyCode(typed)
    if (!/^[A-Z]+$/.test(code) || code.length !== CODE_LENGTH) setProblem(t('join.length', { length: CODE_LENGTH }))
    else if (code === refused?.code) refused.retry()
    else navigate(playPath(code))
  }

  return (
    <Form className="join-form field" onSend={join}>
      <label htmlFor={id} className="unseen">
        {t('join.code')}
      </label>
      <input
        id={id}
        value={typed}
        placeholder={t('join.haveCode')}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        aria-invalid={problem ? true : undefined}
        onChange={(event) => {
          setTyped(event.target.value)
          setProblem(undefined)
        }}
      />
      <Button type="submit" look="large">
        {t('join.join')}
      </Button>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </Form>
  )
}
