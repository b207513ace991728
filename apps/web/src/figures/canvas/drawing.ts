import { RADIAN } from '../geometry'
import type { Frame } from '../paint'
import { MAIL, ROUND, SHADOW, SIDE } from '../shading'
import type { Shape } from './messages'

type Pen = OffscreenCanvasRenderingContext2D
type Attributes = Shape['attributes']

/** A shape, ready to be painted. Its attributes include those that it inherits. */
export interface Drawing {
  readonly attributes: Attributes
  readonly path?: Path2D | undefined
  readonly fill?: Pen['fillStyle'] | undefined
  /** A shade's path is in a unit square, which this stretches to its place. */
  readonly box?: Shape['box']
  readonly children: readonly Drawing[]
}

/** It knows as much of SVG as the figures use: paths and ellipses, flat colours, the two shades and mail. */
export function drawingOf(pen: Pen, shape: Shape, inherited: Attributes = {}): Drawing {
  const attributes = { ...inherited, ...shape.attributes }
  const { transform: _, 'data-joint': __, ...handedOn } = attributes
  const children = shape.children.map((child) => drawingOf(pen, child, handedOn))
  const { fill = '#000' } = attributes
  const path = pathOf(attributes)
  if (fill.endsWith('mail)')) return { attributes, path, children, fill: mailFor(pen) }
  if (!shape.box || !path) return { attributes, path, children, fill: fill === 'none' ? undefined : fill }

  const [x, y, width, height] = shape.box
  const inBox = new Path2D()
  inBox.addPath(path, new DOMMatrix([width, 0, 0, height, x, y]).inverse())
  return { attributes, path: inBox, children, box: shape.box, fill: shadeFor(pen, fill.endsWith('round)')) }
}

function pathOf({ d, cx = '0', cy = '0', r, rx = r, ry = r }: Attributes): Path2D | undefined {
  if (!rx) return d ? new Path2D(d) : undefined
  const path = new Path2D()
  path.ellipse(Number(cx), Number(cy), Number(rx), Number(ry), 0, 0, 2 * Math.PI)
  return path
}

function shadeFor(pen: Pen, isRound: boolean): CanvasGradient {
  const { cx, cy, r } = ROUND.circle
  const gradient = isRound ? pen.createRadialGradient(cx, cy, 0, cx, cy, r) : pen.createLinearGradient(0, 0, 1, 0)
  for (const [offset, opacity] of isRound ? ROUND.stops : SIDE.stops)
    gradient.addColorStop(offset, `rgb(${SHADOW} / ${opacity})`)
  return gradient
}

/** Pixels to a stage unit in the tile of mail. */
const FINENESS = 4

function mailFor(pen: Pen): CanvasPattern | undefined {
  const tile = new OffscreenCanvas(MAIL.width * FINENESS, MAIL.height * FINENESS)
  const rings = tile.getContext('2d') as Pen
  rings.scale(FINENESS, FINENESS)
  Object.assign(rings, { strokeStyle: MAIL.colour, lineWidth: MAIL.line })
  rings.stroke(new Path2D(MAIL.d))
  const pattern = pen.createPattern(tile, 'repeat') ?? undefined
  pattern?.setTransform(new DOMMatrix().scale(1 / FINENESS))
  return pattern
}

/** Says whether anything can be seen, which a part that is scaled to nothing cannot. */
function transform(pen: Pen, steps: string): boolean {
  for (const [, step, numbers = ''] of steps.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [x = 0, y] = numbers.split(/[ ,]+/).map(Number)
    if (step === 'scale' && x === 0) return false
    if (step === 'scale') pen.scale(x, y ?? x)
    if (step === 'translate') pen.translate(x, y ?? 0)
    if (step === 'rotate') pen.rotate(x / RADIAN)
    if (step === 'skewX') pen.transform(1, 0, Math.tan(x / RADIAN), 1, 0, 0)
  }
  return true
}

/** A group's joint is given its transform by the frame, and a path's joint its outline. */
export function paint(pen: Pen, drawing: Drawing, frame: Frame): void {
  const { attributes, children, box } = drawing
  const moved = frame[attributes['data-joint'] ?? '']
  const bends = moved !== undefined && 'data-bends' in attributes
  pen.save()
  if (transform(pen, (bends ? undefined : moved) ?? attributes.transform ?? '')) {
    if (box) pen.transform(box[2], 0, 0, box[3], box[0], box[1])
    const path = bends ? new Path2D(moved) : drawing.path
    if (path) paintPath(pen, path, drawing)
    for (const child of children) paint(pen, child, frame)
  }
  pen.restore()
}

/** The ink line goes under the colour. */
function paintPath(pen: Pen, path: Path2D, { attributes, fill }: Drawing): void {
  if (attributes.stroke && attributes.stroke !== 'none') {
    pen.strokeStyle = attributes.stroke
    pen.globalAlpha = Number(attributes['stroke-opacity'] ?? 1)
    pen.lineWidth = Number(attributes['stroke-width'] ?? 1)
    pen.lineCap = (attributes['stroke-linecap'] ?? 'round') as CanvasLineCap
    pen.lineJoin = 'round'
    pen.setLineDash(attributes['stroke-dasharray']?.split(' ').map(Number) ?? [])
    pen.stroke(path)
  }
  if (!fill) return
  pen.fillStyle = fill
  pen.globalAlpha = Number(attributes['fill-opacity'] ?? 1)
  pen.fill(path, attributes['fill-rule'] as CanvasFillRule | undefined)
}
