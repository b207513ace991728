import { useEffect, useEffectEvent } from 'react'

/** What Back does for each open dialog, the uppermost last. */
const closers: (() => void)[] = []

const here = () => ({ path: location.pathname, depth: (history.state?.dialogs ?? 0) as number })

let last = here()

/** Each open dialog has an entry in the browser's history, under the page's own address. */
function coverDialogs(): void {
  while (here().depth < closers.length) history.pushState({ dialogs: here().depth + 1 }, '')
  last = here()
}

// A dialog that is closed in another way leaves its entry for the next. Taking it out would be a navigation of
// its own, and would race with whatever the user does next.
window.addEventListener('popstate', () => {
  const before = last
  last = here()
  if (last.path !== before.path || last.depth >= before.depth) return
  if (closers.length > last.depth) closers.at(-1)?.()
  else history.back()
})

/** For as long as the caller is shown, the browser's Back calls `close` and stays on the page. */
export function useBack(close: () => void): void {
  const closeNow = useEffectEvent(close)
  useEffect(() => {
    const closer = () => closeNow()
    closers.push(closer)
    coverDialogs()
    return () => void closers.splice(closers.indexOf(closer), 1)
  }, [])
}
