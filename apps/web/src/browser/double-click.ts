const nameOf = (button: Element) => `${button.ariaLabel} ${button.textContent}`

/**
 * The second half of a double click counts only on the button that took the first. Rows move as they are used,
 * and it would otherwise land on another fighter's button, or on the next choice. A phone's choices have their own wait.
 */
export function guardDoubleClicks(): void {
  let first: { button: Element; name: string } | undefined
  const guard = (event: MouseEvent) => {
    const button = (event.target as Element).closest('button')
    if (event.detail < 2 || (event as PointerEvent).pointerType === 'touch') {
      first = button ? { button, name: nameOf(button) } : undefined
    } else if (button && first && (button !== first.button || nameOf(button) !== first.name)) {
      event.preventDefault()
      event.stopPropagation()
    }
  }
  window.addEventListener('click', guard, { capture: true })
}
