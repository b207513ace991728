import { LONGEST_NAME } from '@holmgang/rules/engine'
import { type ReactNode, useState } from 'react'
import { t } from '../../words'
import { Button } from '../button'
import { Form } from './form'
import { SELECTS_ALL } from './select-all'
import { TextField } from './text-field'

interface NameFormProps {
  label: string
  initial?: string | undefined
  /** Saving under one of these replaces what has it. */
  taken: readonly string[]
  onSave(name: string): unknown
  children?: ReactNode
}

/** A dialog gives the focus to what has this attribute, which React's `autoFocus` does not set. */
const focusField = (form: HTMLFormElement | null) => form?.querySelector('input')?.setAttribute('autofocus', '')

/** Asks, in a dialog, for the name to save something under. */
export function NameForm({ label, initial = '', taken, onSave, children }: NameFormProps) {
  const [name, setName] = useState(initial)
  return (
    <Form ref={focusField} className="stack" onSend={() => onSave(name.trim())}>
      <TextField label={label} required maxLength={LONGEST_NAME} value={name} {...SELECTS_ALL} onChange={setName} />
      {children}
      <Button type="submit" look="primary large">
        {t(taken.includes(name.trim()) ? 'naming.replace' : 'naming.save')}
      </Button>
    </Form>
  )
}
