import type { DOMAttributes } from 'react'

/** For a field whose text is selected when it is entered, ready to be typed over or copied. */
export const SELECTS_ALL: DOMAttributes<HTMLInputElement | HTMLTextAreaElement> = {
  onFocus: ({ currentTarget }) => currentTarget.select(),
  // WebKit sets its caret after the focus has come, which would undo the selection.
  onMouseDown(event) {
    if (document.activeElement === event.currentTarget) return
    event.preventDefault()
    event.currentTarget.focus()
  },
}
