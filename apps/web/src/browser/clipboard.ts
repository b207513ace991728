/** P16: there is no `navigator.clipboard` over plain HTTP, but a selection can be copied anywhere. */
export async function copy(text: string, near: HTMLElement): Promise<boolean> {
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' })
  // Beside the button, since all that is outside an open dialog is inert.
  near.after(area)
  area.focus({ preventScroll: true })
  area.setSelectionRange(0, area.value.length)
  const isCopied = document.execCommand('copy')
  area.remove()
  near.focus({ preventScroll: true })
  if (isCopied || !navigator.clipboard) return isCopied
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  )
}
