import { useState } from 'react'
import { create } from 'zustand'
import { store, stored } from '../../browser/storage'
import { Button } from '../../ui/button'
import { Dialog } from '../../ui/dialog'
import { Form } from '../../ui/forms/form'
import { TextField } from '../../ui/forms/text-field'
import { t } from '../../words'

const STORAGE_KEY = 'password'

const useQuestion = create<{ isRetry?: boolean; answer?(password: string | undefined): void }>(() => ({}))

/** Makes a request with the host's password, and asks for that until it is right. Gives nothing if the user gives up. */
export async function withPassword<T>(
  send: (password: string) => Promise<T | 'password-needed'>,
): Promise<T | undefined> {
  let password: string | undefined = stored<string>(STORAGE_KEY) ?? ''
  for (let isRetry = false; password !== undefined; isRetry = true) {
    const result = await send(password)
    if (result !== 'password-needed') {
      if (result && password) store(STORAGE_KEY, password)
      return result
    }
    password = await new Promise<string | undefined>((answer) => useQuestion.setState({ isRetry, answer }))
    useQuestion.setState({}, true)
  }
  return undefined
}

export function PasswordDialog() {
  const { isRetry, answer } = useQuestion()
  return answer && <Question isRetry={!!isRetry} answer={answer} />
}

function Question({ isRetry, answer }: { isRetry: boolean; answer(password: string | undefined): void }) {
  const [password, setPassword] = useState('')
  return (
    <Dialog title={t('password.title')} onClose={() => answer(undefined)}>
      <p className={isRetry ? 'problem' : 'muted'}>{t(isRetry ? 'password.wrong' : 'refusal.password-needed')}</p>
      <Form className="stack" onSend={() => answer(password.trim())}>
        <TextField
          required
          type="password"
          autoComplete="current-password"
          label={t('password.label')}
          value={password}
          onChange={setPassword}
        />
        <Button type="submit" look="primary large">
          {t('password.go')}
        </Button>
      </Form>
    </Dialog>
  )
}
