/** A touch this soon after a tap, and this near it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 300, pixels: 24 }

const CONTROLS = 'button, a, label, summary'

/** A button that stays in its place can come to mean something else, which its words or its value then say. */
const nameOf = (control: Element) => `${control.ariaLabel ?? control.textContent} ${control.getAttribute('value')}`

/**
 * The second half of a double click or tap counts only on the control that took the first. Rows move as they are
 * used and dialogs open under the finger, so it would otherwise land on another fighter's button, or on "Yes".
 */
export function guardDoubleClicks(): void {
  let first: { control: Element; name: string } | undefined
  let tap: MouseEvent | undefined
  let press: PointerEvent | undefined

  // Safari does not count taps, and its clicks do not say that they came from one.
  function isSecondHalf({ detail }: MouseEvent): boolean {
    if (detail === 0 || press?.pointerType !== 'touch') return detail > 1
    if (!tap || tap.timeStamp > press.timeStamp) return false
    const apart = Math.hypot(press.clientX - tap.clientX, press.clientY - tap.clientY)
    return press.timeStamp - tap.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.pixels
  }

  function guard(event: MouseEvent): void {
    const control = (event.target as Element).closest(CONTROLS)
    if (!isSecondHalf(event)) {
      first = control ? { control, name: nameOf(control) } : undefined
      tap = press?.pointerType === 'touch' ? event : undefined
    } else if (control && first && (control !== first.control || nameOf(control) !== first.name)) {
      event.preventDefault()
      event.stopPropagation()
    }
  }

  window.addEventListener('pointerdown', (event) => (press = event), { capture: true })
  window.addEventListener('click', guard, { capture: true })
}
