import { useEffect } from 'react'

/** Keeps the screen lit at the table. P16: over plain HTTP there is no wake lock, and play goes on without. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    const hold = () => {
      // The browser lets go whenever the page is hidden, and refuses on a low battery.
      if (document.visibilityState === 'visible') lock = navigator.wakeLock?.request().catch(() => undefined)
    }
    hold()
    document.addEventListener('visibilitychange', hold)
    return () => {
      document.removeEventListener('visibilitychange', hold)
      lock?.then((held) => held?.release())
    }
  }, [])
}
