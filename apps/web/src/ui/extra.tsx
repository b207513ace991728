import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react'
import { whenReachable } from '../browser/reachable'
import { type Fetched, fetchWithWords } from '../words'

let hasShownAny = false

/**
 * A part that a card can be played without, such as the stage or the odds. It is fetched once the page's
 * first choice is on the screen, and play goes on if it cannot be had.
 */
export function extra<Props extends object>(load: () => Promise<Fetched<Props>>, meanwhile?: ReactNode) {
  const fetched = () => whenReachable().then(() => fetchWithWords(load))
  const Part = lazy(() => fetched().catch(() => ({ default: () => meanwhile })))
  return (props: Props) => {
    const [isDue, setDue] = useState(hasShownAny)
    useEffect(() => {
      const timer = setTimeout(() => {
        hasShownAny = true
        setDue(true)
      })
      return () => clearTimeout(timer)
    }, [])
    return <Suspense fallback={meanwhile}>{isDue ? <Part {...props} /> : meanwhile}</Suspense>
  }
}
