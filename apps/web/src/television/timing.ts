import type { Transition } from 'framer-motion'
import { CALM } from '../ui/entrance'

/** Whole `transform` strings are animated, which the browser does off the main thread. With reduced motion, only fades are left. */
export function timing(ms: number, more: Transition = {}): Transition {
  const own: Transition = { duration: ms / 1000, ease: 'easeOut', ...more }
  return CALM.matches ? { ...own, transform: { duration: 0 } } : own
}
