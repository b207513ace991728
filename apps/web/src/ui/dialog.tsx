import { X } from 'lucide-react'
import {
  type ReactNode,
  Suspense,
  type SyntheticEvent,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { t } from '../words'
import { useBack } from './back'
import { Button } from './button'
import { Fallback } from './fallback'
import { UnsavedInDialog } from './forms/edits'
import { Loading } from './notice'
import './dialog.css'

interface DialogProps {
  title: string
  wide?: boolean
  onClose(): void
  children: ReactNode
}

/**
 * The browser's own modal dialog, which traps and restores the focus. It is open for as long as it is rendered.
 * Escape, Back and its button all close it, and ask first if that would lose work.
 */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null)
  const top = useRef<HTMLHeadingElement>(null)
  const heading = useId()
  const [unsaved] = useState(() => new Set<unknown>())
  const [isAsking, setAsking] = useState(false)
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal()
    // Unless a field asks for the focus, the browser gives it to Close, and Safari rings that even after a tap.
    if (top.current?.parentElement?.contains(document.activeElement)) top.current.focus()
  }, [])
  // One that is taken off the page while it is open would not give the focus back.
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    return () =>
      queueMicrotask(() => document.activeElement === document.body && opener?.focus({ preventScroll: true }))
  }, [])

  const leave = () => (unsaved.size > 0 ? setAsking(true) : dialog.current?.close())
  useBack(leave)
  const leaveInstead = (event: SyntheticEvent) => {
    // React hands a nested dialog's events to its parents too.
    event.stopPropagation()
    event.preventDefault()
    leave()
  }

  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={heading}
      // A browser lets a page refuse a cancel only once in a row, but its key any number of times.
      onKeyDown={(event) => event.key === 'Escape' && leaveInstead(event)}
      onCancel={(event) => event.target === dialog.current && leaveInstead(event)}
      onClose={(event) => {
        if (event.target !== dialog.current) return
        if (unsaved.size > 0) dialog.current.showModal()
        else onClose()
      }}
    >
      <div className="dialog-title">
        <h2 ref={top} id={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button look="quiet" aria-label={t('close')} onClick={leave}>
          <X size={20} />
        </Button>
      </div>
      <div className="dialog-body">
        <UnsavedInDialog value={unsaved}>
          <Fallback inDialog>
            <Suspense fallback={<Loading />}>{children}</Suspense>
          </Fallback>
        </UnsavedInDialog>
      </div>
      {isAsking && (
        <Dialog title={t('unsaved.title')} onClose={() => setAsking(false)}>
          <Question
            warning={t('unsaved.text')}
            no={t('unsaved.keep')}
            yes={t('unsaved.drop')}
            onNo={() => setAsking(false)}
            onYes={onClose}
          />
        </Dialog>
      )}
    </dialog>
  )
}

function Question(props: {
  warning: string
  details?: ReactNode
  no: string
  yes: string
  onNo(): void
  onYes(): void
}) {
  return (
    <>
      <p className="warning">{props.warning}</p>
      {props.details}
      <div className="row end">
        <Button onClick={props.onNo}>{props.no}</Button>
        <Button look="danger" onClick={props.onYes}>
          {props.yes}
        </Button>
      </div>
    </>
  )
}

interface DialogButtonProps {
  title: string
  /** What the button shows, if not the title. */
  face?: ReactNode
  /** The button's name, where its face is only an icon. */
  label?: string
  className?: string
  wide?: boolean
  children: ReactNode | ((close: () => void) => ReactNode)
}

export function DialogButton({ title, face, label, className = 'button', wide = false, children }: DialogButtonProps) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        {face ?? title}
      </button>
      {open && (
        <Dialog title={title} wide={wide} onClose={close}>
          {typeof children === 'function' ? children(close) : children}
        </Dialog>
      )}
    </>
  )
}

interface ConfirmButtonProps extends Omit<DialogButtonProps, 'children'> {
  /** What will be lost. */
  warning: string
  details?: ReactNode
  onConfirm(): void
}

export function ConfirmButton({ warning, details, onConfirm, ...button }: ConfirmButtonProps) {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Question
          warning={warning}
          details={details}
          no={t('cancel')}
          yes={button.title}
          onNo={close}
          onYes={() => {
            close()
            onConfirm()
          }}
        />
      )}
    </DialogButton>
  )
}
