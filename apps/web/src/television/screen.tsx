import { motion, type Transition } from 'framer-motion'
import type { ReactNode } from 'react'
import { CALM } from '../ui/entrance'
import './television.css'

/** One of the television's whole pictures, which fades over the one before. */
export function Screen({ name, children }: { name: string; children: ReactNode }) {
  return (
    <motion.section
      className={`screen firelit ${name}`}
      initial={{ opacity: 0 }}
      animate={{ opacity: 1 }}
      exit={{ opacity: 0 }}
      transition={timing(300)}
    >
      {children}
    </motion.section>
  )
}

/** Whole `transform` strings are animated, which the browser does off the main thread. With reduced motion, only fades are left. */
export function timing(ms: number, more: Transition = {}): Transition {
  const own: Transition = { duration: ms / 1000, ease: 'easeOut', ...more }
  return CALM.matches ? { ...own, transform: { duration: 0 } } : own
}

/** The props of something that slides into its place, from so far off. */
export function sliding(from: string, delayMs = 0) {
  return {
    initial: { opacity: 0, transform: `translate(${from})` },
    animate: { opacity: 1, transform: 'translate(0%, 0%)' },
    transition: timing(450, { delay: delayMs / 1000, ease: 'backOut' }),
  }
}
