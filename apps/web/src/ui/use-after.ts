import { useEffect, useEffectEvent, useState } from 'react'

/** Whether something has held for this long, or with nothing named, whether the component has been there for it. */
export function useAfter(ms: number, holds = true): boolean {
  const [isAfter, setAfter] = useState(holds && ms === 0)
  const wait = useEffectEvent(() => setTimeout(() => setAfter(true), ms))
  useEffect(() => {
    if (!holds) return setAfter(false)
    const timer = wait()
    return () => clearTimeout(timer)
  }, [holds])
  return holds && isAfter
}
