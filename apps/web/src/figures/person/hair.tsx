import type { WholeLook } from '@holmgang/rules/engine'
import { along, direction, onCurve, oval, type Point, polygon, times, within } from '../geometry'
import { darker, GOLD, lighter } from '../look/colours'
import { Cel, Line } from '../paint'

// All is drawn about the middle of a head that faces right.

interface Style<Option> {
  style: Option
  colour: string
}

function Braid({ curve, links, colour }: { curve: readonly [Point, Point, Point]; links: number; colour: string }) {
  // The points are worked out here, since every transform in a figure costs time in each of its frames.
  const atEnd = (...corners: Point[]) =>
    polygon(corners.map((corner) => within(curve[2], direction(curve[1], curve[2]), ...corner)))
  const plaits = times(links, (link) => {
    const share = 1 - (link + 0.5) / links
    const at = onCurve(...curve, share)
    const twist = Math.round(direction(at, onCurve(...curve, share + 0.05))) + (link % 2 ? 24 : -24)
    const long = 5.5 - share * 1.7
    const [from, to] = [along(at, twist, -long), along(at, twist, long)]
    return `M${from}${[to, from].map((end) => `A1 .75 ${twist} 0 0 ${end}`).join('')}Z`
  })
  return (
    <>
      <Cel fine d={atEnd([-1, -2], [7, -4], [14, -1], [9, 0], [13, 4], [5, 4], [-1, 2])} fill={colour} />
      {plaits.map((plait, link) => (
        <Cel fine key={plait} d={plait} fill={darker(colour, link % 2 ? 0 : 0.14)} />
      ))}
      <Cel fine d={atEnd([-1.5, -3], [1.5, -3], [1.5, 3], [-1.5, 3])} fill={GOLD} />
    </>
  )
}

const BEHIND: Partial<Record<WholeLook['hair'], string>> = {
  long: 'M-4-14C-18-12-14 8-27 26L-20 24L-22 34L-13 27L-10 33L-2 14Z',
  bun: oval(-14, -9, 6.5),
  mohawk: 'M9-11L15-24L7-20L7-32L1-22L-4-33L-6-21L-15-28L-12-16L-22-18L-14-8L-21-5L-10 0Z',
  tuft: 'M5-11L3-19L-1-15L-6-21L-8-14L-17-16L-14-8L-22-5L-14-1L-19 7L-8 4Z',
}

export function HairBehind({ style, colour }: Style<WholeLook['hair']>) {
  if (style === 'braid')
    return (
      <Braid
        colour={colour}
        links={10}
        curve={[
          [-10, 0],
          [-22, 34],
          [-44, 38],
        ]}
      />
    )
  const outline = BEHIND[style]
  return outline && <Cel d={outline} fill={colour} shade="round" />
}

const ON_TOP: Partial<Record<WholeLook['hair'], string>> = {
  braid: 'M12-8C12-17 2-20.5-5-18.5C-14-15-15.5-4-11 6L-7 7L-6.5-2L-2-3L-.5 3L1.5-7Q6-8 8-10Z',
  bun: 'M10.5-10C9-18 0-20-6-17.5C-14-14-14-3-10 5L-7 5L-6.5-2L-1.5-3L0-8Q5-12 10.5-10Z',
  long: 'M11.5-9C10-18 0-20-6-17.5C-14-14-14-3-11 7L-7 8L-6-2L-1.5-3L0 9L2-8Q6-11 11.5-9Z',
  short: 'M12-9L13-15L7-16L6-20L0-18L-5-20L-8-16C-14-13-14-3-10 6L-7 5L-6.5-2L-1.5-3L-.5 2L1.5-8L6-10Z',
}

export function Hair({ style, colour }: Style<WholeLook['hair']>) {
  const outline = ON_TOP[style]
  if (!outline) return null
  return (
    <>
      <Cel d={outline} fill={colour} shade="round" />
      <Line d="M6-14Q-4-15-10-6M1-11Q-6-10-9-3" colour={darker(colour, 0.35)} width={0.7} />
    </>
  )
}

const BEARDS = {
  pointed: { outline: 'M-2 1L2 6L8 5.4L12 5.4L13 9L12.5 14L14 25L4 18L-3 11Z', strands: 'M7.5 9L11.5 8.7M5 13l4 6' },
  wild: {
    outline: 'M-2 0L3 5L9 4.6L13 5.4L15 11L17 21L13 19.5L13 29L8 24L4 31L1 23L-4 25L-4 18L-9 16L-5 9Z',
    strands: 'M7 9.4L12 9M3 14L4 23M9 17L11 23M-2 11L-2 18',
  },
  long: {
    outline: 'M-2 0L3 5L9 4.6L13 5.5C16 16 15 30 7 48L5 38L1 42C1 30-7 20-5 8Z',
    strands: 'M4 16Q7 26 6 34M10 16Q11 24 10 30',
  },
  forked: {
    outline: 'M-3-1L3 4.5L9 4.4L14 5.5C19 12 19 22 14 27L7 23L1 28C-8 22-9 10-3-1Z',
    strands: 'M0 13Q0 20 2 24M12 15L12 23',
  },
}

export function Beard({ style, colour }: Style<WholeLook['beard']>) {
  if (style === 'none') return null
  const { outline, strands } = BEARDS[style]
  return (
    <>
      {style === 'forked' && (
        <>
          <Braid
            colour={colour}
            links={2}
            curve={[
              [2, 22],
              [1, 28],
              [2, 33],
            ]}
          />
          <Braid
            colour={colour}
            links={2}
            curve={[
              [12, 21],
              [14, 27],
              [14, 32],
            ]}
          />
        </>
      )}
      <Cel d={outline} fill={colour} shade="round" />
      <Line d={strands} colour={darker(colour, 0.45)} width={0.8} />
      {(style === 'long' || style === 'forked') && (
        <Cel
          fine
          d="M12 4.6Q4.5 4.2 1 14.5Q8 11.5 11.2 8.2Q13.5 10.5 17 12.5Q16 6 12 4.6Z"
          fill={lighter(colour, 0.2)}
        />
      )}
    </>
  )
}
