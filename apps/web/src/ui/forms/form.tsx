import { type ComponentProps, type SyntheticEvent, use, useRef, useState } from 'react'
import { t } from '../../words'
import { TAKES_TEXT } from '../keys'
import { toast } from '../toasts'
import { UnsavedInDialog, useUnsaved } from './edits'

/** An answer that takes longer than this is said to be on its way. */
const PATIENCE_MS = 1500

interface FormProps extends ComponentProps<'form'> {
  /** With a promise, the form cannot be sent again until that has settled. `false` says that it was refused. */
  onSend(): unknown
  /** Something has been changed in another way than by typing. */
  isEdited?: boolean
}

/** A form that is handled on the page. In a dialog, what is typed in it counts as unsaved until it has been sent. */
export function Form({ onSend, isEdited = false, ...form }: FormProps) {
  const [isBusy, setBusy] = useState(false)
  const [isTyped, setTyped] = useState(false)
  // A second press can come before the next render.
  const isSending = useRef(false)
  // What is on its way is sent whether or not the form stays.
  useUnsaved(!!use(UnsavedInDialog) && (isTyped || isEdited) && !isBusy)

  async function send() {
    if (isSending.current) return
    const sent = onSend()
    if (!(sent instanceof Promise)) return setTyped(isTyped && sent === false)
    const timer = setTimeout(() => toast(t('waitingForServer')), PATIENCE_MS)
    isSending.current = true
    setBusy(true)
    try {
      if ((await sent) !== false) setTyped(false)
    } finally {
      clearTimeout(timer)
      isSending.current = false
      setBusy(false)
    }
  }

  return (
    <form
      {...form}
      aria-busy={isBusy || undefined}
      onChange={({ target }) => target.matches(TAKES_TEXT) && setTyped(true)}
      onSubmit={(event) => {
        event.preventDefault()
        // React hands a form in a nested dialog to its parents too.
        event.stopPropagation()
        send()
      }}
    />
  )
}

/** For a field that tells its own problem, which the browser's bubble would repeat and cover. */
export function pointAtProblem(event: SyntheticEvent<HTMLInputElement>): void {
  event.preventDefault()
  event.currentTarget.form?.querySelector<HTMLElement>(':invalid:not(fieldset)')?.focus()
}
