// The worker that paints the figures of every stage on the page.
import type { Frame } from '../paint'
import { type Drawing, drawingOf, paint } from './drawing'
import type { Fit, Order } from './messages'

interface Stage {
  readonly pen: OffscreenCanvasRenderingContext2D
  readonly figures: Map<string, { drawing: Drawing; frame?: Frame; rank?: number }>
  fit?: Fit
  isPainted?: boolean
}

const stages = new Map<number, Stage>()
const changed = new Set<number>()

function paintChanged(): void {
  for (const number of changed) {
    const stage = stages.get(number)
    if (!stage?.fit) continue
    const { pen, figures, fit } = stage
    if (pen.canvas.width !== fit.width || pen.canvas.height !== fit.height)
      Object.assign(pen.canvas, { width: fit.width, height: fit.height })
    pen.resetTransform()
    pen.clearRect(0, 0, fit.width, fit.height)
    pen.setTransform(fit.scale, 0, 0, fit.scale, fit.width / 2, fit.ground)
    const ranked = [...figures.values()].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0))
    for (const { drawing, frame } of ranked) if (frame) paint(pen, drawing, frame)
    if (!stage.isPainted && figures.size > 0) postMessage(number)
    stage.isPainted ||= figures.size > 0
  }
  changed.clear()
}

function obey(stage: Stage, order: Order): void {
  const { pen, figures } = stage
  if (order.type === 'fit') stage.fit = order.fit
  if (order.type === 'remove') figures.delete(order.figure)
  if (order.type === 'draw') figures.set(order.figure, { drawing: drawingOf(pen, order.shape) })
  if (order.type === 'move') Object.assign(figures.get(order.figure) ?? {}, order)
}

addEventListener('message', ({ data: [number, order] }: MessageEvent<[number, Order]>) => {
  const pen = order.type === 'open' && order.canvas.getContext('2d')
  if (pen) stages.set(number, { pen, figures: new Map() })
  if (order.type === 'close') stages.delete(number)
  const stage = stages.get(number)
  if (!stage) return
  obey(stage, order)
  if (changed.size === 0) requestAnimationFrame(paintChanged)
  changed.add(number)
})
