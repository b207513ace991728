import type { WholeLook } from '@holmgang/rules/engine'
import { along, oval, polygon, times } from '../geometry'
import { BONE, BRIGHT, GOLD, INK, LEATHER, STEEL } from '../look/colours'
import type { Model } from '../model'
import { Cel, Line } from '../paint'

const out = (angle: number, radius: number) => along([0, 0], angle, radius)
const around = (count: number, draw: (angle: number) => string) =>
  times(count, (index) => draw((index * 360) / count)).join('')

const EMBLEMS: Readonly<Record<WholeLook['emblem'], string>> = {
  swirl: around(
    4,
    (angle) =>
      `M0 0Q${out(angle + 60, 17)} ${out(angle, 29)}A29 29 0 0 1 ${out(angle + 45, 29)}Q${out(angle + 88, 24)} 0 0`,
  ),
  knot: around(4, (angle) => oval(...out(angle + 45, 12), 12.4) + oval(...out(angle + 45, 12), 9.4)),
  sun: polygon(times(24, (corner) => out(corner * 15, corner % 2 ? 12 : 26))),
  waves: 'M-29 0L-20-9L-10 0L0-9L10 0L20-9L29 0A29 29 0 0 1-29 0Z',
  cross: around(4, (angle) =>
    polygon([out(angle - 90, 2), out(angle - 20, 28), out(angle + 20, 28), out(angle + 90, 2)]),
  ),
  raven:
    'M-3-12Q-5-24 3-23L11-19L4-17V-11L25-15L22-6L17-6L19 1L12 0L12 7L5 5L9 23L0 19L-9 23L-5 5L-12 7L-12 0L-19 1L-17-6L-22-6L-25-15Z',
}

/** A round shield about its boss, painted in the bearer's trim. */
export function Shield({ model: { look, colours } }: { model: Model }) {
  const isOnTrim = look.emblem === 'sun' || look.emblem === 'knot'
  const isPale = look.trim === 'white' || look.trim === 'amber'
  const plain = isPale ? '#3b3f52' : isOnTrim ? GOLD : BONE
  const [field, charge] = isOnTrim && !isPale ? [colours.trim, plain] : [plain, colours.trim]
  return (
    <>
      <Cel d={oval(0, 0, 30)} fill={field} />
      <path d={EMBLEMS[look.emblem]} fill={charge} fillRule="evenodd" />
      <Line d="M-15-25V25M0-29V29M15-25V25" colour={INK} width={0.5} opacity={0.3} />
      <path d="M0-30A30 30 0 0 0 6 29A36 36 0 0 1 0-30Z" fill={INK} fillOpacity={0.16} />
      <Line d={oval(0, 0, 28.4)} colour={LEATHER} width={3.4} />
      <Line d={around(12, (angle) => `M${out(angle, 28.4)}h0`)} colour={GOLD} width={1.8} />
      <Cel d={oval(0, 0, 7.2)} fill={STEEL} shade="round" />
      <Line d="M2.4-2.4h0" colour={BRIGHT} width={3.6} />
    </>
  )
}
