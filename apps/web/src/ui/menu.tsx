import { type LucideIcon, Menu as MenuIcon } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { useBack } from './back'
import './menu.css'

export interface MenuItem {
  readonly title: string
  readonly icon: LucideIcon
  /** What takes the menu's place when the item is picked. */
  dialog(close: () => void): ReactNode
}

/** A button that lists dialogs, in groups. Escape, Back and a click outside all close the list. */
export function Menu({ title, groups }: { title: string; groups: readonly (readonly MenuItem[])[] }) {
  const button = useRef<HTMLButtonElement>(null)
  const id = useId()
  const [isOpen, setOpen] = useState(false)
  const [picked, setPicked] = useState<string>()
  const item = groups.flat().find((each) => each.title === picked)
  // An item that has left the menu must not open again by itself when it comes back.
  if (picked && !item) setPicked(undefined)

  // The button takes the focus first, so that a dialog gives it back there.
  function close(picking?: string) {
    button.current?.focus()
    setOpen(false)
    setPicked(picking)
  }

  return (
    <div className="menu">
      <button
        ref={button}
        id={id}
        type="button"
        className="button"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <MenuIcon size={18} />
        <span>{title}</span>
      </button>
      {isOpen && <List labelledBy={id} groups={groups} onClose={close} />}
      {item?.dialog(() => setPicked(undefined))}
    </div>
  )
}

interface ListProps {
  labelledBy: string
  groups: readonly (readonly MenuItem[])[]
  onClose(picked?: string): void
}

function List({ labelledBy, groups, onClose }: ListProps) {
  const list = useRef<HTMLDivElement>(null)
  useBack(() => onClose())
  useEffect(() => list.current?.querySelector('button')?.focus(), [])

  function steer(event: KeyboardEvent) {
    // The page's own keys would play a card behind the menu.
    event.stopPropagation()
    if (event.key === 'Escape' || event.key === 'Tab') return onClose()
    const items = [...event.currentTarget.querySelectorAll('button')]
    const at = items.indexOf(event.target as HTMLButtonElement)
    const to = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    items.at(to)?.focus()
  }

  return (
    <>
      {/* The second half of a double click on the button lands here, and must not close what the first opened. */}
      <div
        className="menu-shade"
        aria-hidden="true"
        onClick={({ detail }) => (detail < 2 ? onClose() : list.current?.focus())}
      />
      <div ref={list} role="menu" tabIndex={-1} aria-labelledby={labelledBy} onKeyDown={steer}>
        {groups.map(
          (items) =>
            items[0] && (
              <fieldset key={items[0].title}>
                {items.map(({ title, icon: Icon }) => (
                  <button
                    key={title}
                    type="button"
                    role="menuitem"
                    tabIndex={-1}
                    aria-haspopup="dialog"
                    onClick={() => onClose(title)}
                  >
                    <Icon size={18} />
                    {title}
                  </button>
                ))}
              </fieldset>
            ),
        )}
      </div>
    </>
  )
}
