import { type ComponentProps, type SyntheticEvent, use, useRef, useState } from 'react'
import { t } from '../../words'
import { Button } from '../button'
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

/** While one promise of `onSend` is open, it is not called again. */
function useSending(onSend: () => unknown, onSent?: () => void): [send: () => void, isBusy: boolean] {
  const [isBusy, setBusy] = useState(false)
  // A second press can come before the next render.
  const isSending = useRef(false)

  async function send() {
    if (isSending.current) return
    const sent = onSend()
    if (!(sent instanceof Promise)) return sent !== false && onSent?.()
    let withdraw: (() => void) | undefined
    const timer = setTimeout(() => (withdraw = toast(t('waitingForServer'))), PATIENCE_MS)
    isSending.current = true
    setBusy(true)
    try {
      if ((await sent) !== false) onSent?.()
    } finally {
      clearTimeout(timer)
      withdraw?.()
      isSending.current = false
      setBusy(false)
    }
  }
  return [send, isBusy]
}

interface SendButtonProps extends ComponentProps<typeof Button> {
  onSend(): Promise<boolean>
  /** Once the server has taken it. */
  onSent?: (() => void) | undefined
}

/** A button that shows that its command is on its way, and says so if the server is slow. */
export function SendButton({ onSend, onSent, ...button }: SendButtonProps) {
  const [send, isBusy] = useSending(onSend, onSent)
  return <Button {...button} aria-disabled={isBusy || undefined} onClick={send} />
}

/** A form that is handled on the page. In a dialog, what is typed in it counts as unsaved until it has been sent. */
export function Form({ onSend, isEdited = false, ...form }: FormProps) {
  const [isTyped, setTyped] = useState(false)
  const [send, isBusy] = useSending(onSend, () => setTyped(false))
  // What is on its way is sent whether or not the form stays.
  useUnsaved(!!use(UnsavedInDialog) && (isTyped || isEdited) && !isBusy)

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
