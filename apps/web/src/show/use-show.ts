import { useEffect, useEffectEvent } from 'react'
import { flushSync } from 'react-dom'
import { useStore } from 'zustand'
import type { Interest, Show } from '../table/director'
import { director, useTable } from '../table/store'

/** A tap that comes this soon is the second half of the one that played the card. */
const DOUBLE_TAP_MS = 400

export function useShow<Part>(part: (show: Show) => Part): Part {
  return useStore(director.show, part)
}

/** Has the director act out what this part of the page wants. A hidden tab gets no frames, and so wants nothing. */
export function useInterest(wants: Interest['wants'], cuesOf?: Interest['cuesOf']): void {
  const wantsNow = useEffectEvent(wants)
  useEffect(
    () => director.attend({ wants: (...show) => !document.hidden && wantsNow(...show), ...(cuesOf && { cuesOf }) }),
    [cuesOf],
  )
}

/** The page is brought up to the present before the tap or key reaches it, so a GM's key answers the next choice at once. */
function skipShow(event: Event): void {
  const { isOn, beganAt } = director.show.getState()
  if (!isOn) return
  const isGm = !!useTable.getState().view?.gm
  if (event.type === 'click' && !isGm && performance.now() - beganAt < DOUBLE_TAP_MS) return
  flushSync(() => director.skip())
  // The focus may have moved on to a choice that the player has not yet seen.
  const isPress = event instanceof KeyboardEvent && ['Enter', ' '].includes(event.key)
  if (isPress && !(event.target as Node).isConnected) event.preventDefault()
}

for (const type of ['click', 'keydown', 'visibilitychange']) window.addEventListener(type, skipShow, { capture: true })
