import { createContext, useCallback, useEffect, useState } from 'react'
import { CALM } from '../../ui/entrance'
import { Arena, type ArenaProps, BELOW_GROUND, sizeOf } from '../arena'
import { Easel } from './easel'

export const CurrentEasel = createContext<Easel | undefined>(undefined)

/** Finer than this is not seen in a moving picture, and costs as much again. */
const MOST_PIXELS_TO_A_POINT = 2

/** An arena whose figures move. With reduced motion they do not, and need no canvas. */
export function LiveArena({ children, overlay, ...arena }: ArenaProps) {
  const [opened, setOpened] = useState<readonly [Easel, HTMLCanvasElement]>()
  // A canvas can be handed to a worker only once, and React may run this twice, so it makes its own.
  const open = useCallback((holder: HTMLDivElement) => {
    if (CALM.matches) return
    const canvas = holder.appendChild(document.createElement('canvas'))
    const easel = new Easel(canvas)
    setOpened([easel, canvas])
    return () => {
      easel.close()
      canvas.remove()
    }
  }, [])

  useEffect(() => {
    if (!opened) return
    const [easel, canvas] = opened
    const [across, high] = sizeOf(arena.wide)
    const observer = new ResizeObserver(() => {
      const density = Math.min(devicePixelRatio, MOST_PIXELS_TO_A_POINT)
      const [width, height] = [Math.round(canvas.clientWidth * density), Math.round(canvas.clientHeight * density)]
      const scale = Math.min(width / across, height / high)
      easel.send({ type: 'fit', fit: { width, height, scale, ground: height - BELOW_GROUND * scale } })
    })
    observer.observe(canvas)
    return () => observer.disconnect()
  }, [opened, arena.wide])

  return (
    <Arena
      {...arena}
      overlay={
        <>
          <div ref={open} className="painted-cast" />
          {overlay}
        </>
      }
    >
      <CurrentEasel value={opened?.[0]}>{children}</CurrentEasel>
    </Arena>
  )
}
