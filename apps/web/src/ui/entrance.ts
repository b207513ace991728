import { useAnimate } from 'framer-motion/mini'
import { useLayoutEffect } from 'react'

export const CALM = matchMedia('(prefers-reduced-motion: reduce)')

const STAGGER_S = 0.05

/** Fades an element in as it mounts, or each of its parts in turn, and lets them rise unless motion is to be reduced. */
export function useEntrance<Element extends HTMLElement = HTMLDivElement>(parts?: string) {
  const [scope, animate] = useAnimate<Element>()
  useLayoutEffect(() => {
    const entering = parts ? scope.current.querySelectorAll(parts) : [scope.current]
    const rising = CALM.matches ? {} : { transform: ['translateY(14px)', 'none'] }
    for (const [at, each] of entering.entries())
      animate(each, { opacity: [0, 1], ...rising }, { duration: 0.22, delay: at * STAGGER_S, ease: 'easeOut' })
  }, [parts, scope, animate])
  return scope
}
