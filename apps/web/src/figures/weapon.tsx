import type { Arm } from './kit'

const LONG = 100

const HEADS = {
  spade: 'M0 0q-2-12-14-12h-18v9h-7v6h7v9h18q12 0 14-12z',
  spear: 'M0 0q-16-8-26-6l-6 3.5h-8v5h8l6 3.5q10 2 26-6z',
}

/** A weapon with its grip at the origin, pointing right. */
export function Weapon({ arm: { shape, length } }: { arm: Arm }) {
  const butt = length > LONG ? -46 : -10
  switch (shape) {
    case 'blade':
      return <Blade length={length} />
    case 'axe':
      return (
        <>
          <Haft from={butt} to={length} />
          <path className="steel" transform={`translate(${length - 8})`} d="M-6-5h11v9l8 20q-16 4-29-4q11-5 10-16z" />
        </>
      )
    case 'club':
      return <path className="wood" d={`M${butt}-2.5L${length - 10}-9a10 9 0 0 1 0 18L${butt} 2.5z`} />
    case 'bow':
      return (
        <>
          <path className="string" d="M-20-52V52" />
          <path className="limb" d="M-20-52Q22 0-20 52" />
          <path className="steel" d="M-20-1h48v-3l11 4l-11 4v-3h-48z" />
        </>
      )
    case 'staff':
      return <Haft from={butt} to={length} />
    case 'spade':
    case 'spear':
      return (
        <>
          <Haft from={butt} to={length - 30} />
          <path className="steel" transform={`translate(${length})`} d={HEADS[shape]} />
        </>
      )
  }
}

function Haft({ from, to }: { from: number; to: number }) {
  return <rect className="wood" x={from} y={-2.2} width={to - from} height={4.4} rx={2.2} />
}

function Blade({ length }: { length: number }) {
  const hilt = length > LONG ? 36 : 7
  const guard = Math.min(11, 4 + length / 12)
  return (
    <>
      <rect className="leather" x={-9} y={-2.2} width={hilt + 9} height={4.4} />
      <path className="steel" d={`M${hilt}-3.6L${length - 9}-2.6L${length} 0L${length - 9} 2.6L${hilt} 3.6z`} />
      <path className="fuller" d={`M${hilt + 4} 0H${length - 14}`} />
      <rect className="brass" x={hilt - 1} y={-guard} width={4} height={guard * 2} rx={2} />
      <circle className="brass" cx={-10} r={3.8} />
    </>
  )
}

/** A round shield, seen from the side and a little in front. */
export function Shield() {
  return (
    <g transform="scale(.66 1)">
      <circle className="shield-board" r={31} />
      <path
        className="shield-paint"
        d="M0 0q-14-14 0-31a31 31 0 0 1 31 31q-17-14-31 0q14 14 0 31a31 31 0 0 1-31-31q17 14 31 0z"
      />
      <circle className="shield-rim" r={31} />
      <circle className="iron" cx={3} r={8.5} />
      <circle className="steel" cx={5} cy={-2} r={3.5} />
    </g>
  )
}
