import type { Order, Shape } from './messages'
import Painter from './painter?worker'

let painter: Worker | undefined
let stagesOpened = 0

/**
 * A stage's canvas, which a worker paints. Moving a figure's joints in SVG has the browser style, lay out and paint
 * some 600 elements on the main thread, which is more than a slow phone can do in a frame.
 */
export class Easel {
  /** Until then, and for good if the worker cannot be had, the figures' own SVG is what is seen. */
  isPainted = false
  readonly #stage = ++stagesOpened
  readonly #closed = new AbortController()

  constructor(canvas: HTMLCanvasElement) {
    painter ??= new Painter()
    const painted = ({ data }: MessageEvent<number>) => {
      if (data !== this.#stage) return
      this.isPainted = true
      canvas.dataset.painted = ''
    }
    painter.addEventListener('message', painted, { signal: this.#closed.signal })
    const offscreen = canvas.transferControlToOffscreen()
    painter.postMessage([this.#stage, { type: 'open', canvas: offscreen }], [offscreen])
  }

  send(order: Order): void {
    painter?.postMessage([this.#stage, order])
  }

  close(): void {
    this.#closed.abort()
    this.send({ type: 'close' })
  }
}

export function shapeOf(element: Element): Shape {
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]))
  const box = attributes.fill?.startsWith('url') ? (element as SVGGraphicsElement).getBBox() : undefined
  const children = [...element.children].filter(({ tagName }) => tagName !== 'defs').map(shapeOf)
  return { attributes, box: box && [box.x, box.y, box.width, box.height], children }
}
