import { type Easel, shapeOf } from '../canvas/easel'
import type { Frame } from '../paint'

/** The way to show a drawn figure in a frame: on the stage's canvas once that is painted, and else in its own SVG. */
export function showingOf(figure: SVGGElement, id: string, easel: Easel | undefined): (frame: Frame) => void {
  const joints = [figure, ...figure.querySelectorAll<SVGElement>('[data-joint]')]
  let drawn: Frame = {}
  easel?.send({ type: 'draw', figure: id, shape: shapeOf(figure) })

  return (frame) => {
    easel?.send({ type: 'move', figure: id, frame, rank: [...(figure.parentElement?.children ?? [])].indexOf(figure) })
    if (easel?.isPainted) return
    for (const joint of joints) {
      const { joint: name = '', bends } = joint.dataset
      const value = frame[name]
      if (value !== undefined && value !== drawn[name]) joint.setAttribute(bends ? 'd' : 'transform', value)
    }
    drawn = frame
  }
}
