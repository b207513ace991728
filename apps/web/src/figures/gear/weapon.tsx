import type { ReactNode } from 'react'
import { oval } from '../geometry'
import { BLOOD, BONE, BRIGHT, darker, GOLD, LEATHER, SIDE_COLOURS, STEEL, WOOD } from '../look/colours'
import type { Model } from '../model'
import { Band, Bending, Cel, Joint, Line } from '../paint'
import { COLD_FIRE, Flame } from './flame'

// A weapon has its grip at the origin, and points right.

const DARK_WOOD = '#96693d'
const IRON = '#7f8791'

function Haft({ from, to, colour = WOOD, width = 4.2 }: { from: number; to: number; colour?: string; width?: number }) {
  return (
    <>
      <Band d={`M${from} 0H${to}`} colour={colour} width={width} />
      <Line d={`M${from} ${width / 3.2}H${to}`} colour={darker(colour)} width={width / 3} />
    </>
  )
}

function Blade({ to, width }: { to: number; width: number }) {
  const taper = `${to - 11} ${width * 0.78}`
  return (
    <>
      <Cel d={`M8 ${-width}L${to - 11} ${-width * 0.78}L${to} 0L${taper}L8 ${width}Z`} fill={BRIGHT} />
      <path d={`M8 0H${to}L${taper}L8 ${width}Z`} fill={STEEL} />
      <Line d={`M10 0H${Math.max(10, to - 24)}`} colour="#7d8a9b" />
    </>
  )
}

/** A head on a haft. The head is drawn back from the tip. */
function Hafted({
  model: { butt, length },
  colour = DARK_WOOD,
  children,
}: {
  model: Model
  colour?: string
  children: ReactNode
}) {
  return (
    <>
      <Haft from={-butt} to={length - 8} colour={colour} width={4.6} />
      <g transform={`translate(${length})`}>{children}</g>
    </>
  )
}

function AxeHead({ size }: { size: number }) {
  return (
    <g transform={`translate(-10)scale(${size})`}>
      <Cel d="M-13-6H1L0 5Q3 18 15 30Q-8 42-32 31Q-14 20-12 5Z" fill={STEEL} />
      <path d="M15 30Q-8 42-32 31L-26 27Q-8 35 11 25.6Z" fill={BRIGHT} />
      <Line d="M-9 10l3 6l3-6" colour={darker(STEEL, 0.5)} width={0.9} />
    </g>
  )
}

function SpearHead() {
  return (
    <>
      <Cel d="M-46-2.4L-38-2.6Q-31-9-24-6L0 0L-24 6Q-31 9-38 2.6L-46 2.4Z" fill={BRIGHT} />
      <path d="M-46 0H0L-24 6Q-31 9-38 2.6L-46 2.4Z" fill={STEEL} />
      <Cel d="M-54-3H-45V3H-54Z" fill={GOLD} />
    </>
  )
}

export function Weapon({ model }: { model: Model }) {
  const { shape, length, butt, side, colours } = model
  switch (shape) {
    case 'fists':
    case 'knuckles':
    case 'claws':
      return null
    case 'knife':
      return <Knife length={length} />
    case 'sword':
    case 'greatsword': {
      const isGreat = shape === 'greatsword' || butt > 12
      return (
        <>
          <Haft from={3 - butt} to={8} colour={LEATHER} />
          <Blade to={length} width={isGreat ? 5.4 : 4} />
          <Cel d={isGreat ? 'M7-4L10-19H15L12-4V4L15 19H10L7 4Z' : 'M6-10Q10 0 6 10L10 11Q13 0 10-11Z'} fill={GOLD} />
          <Cel d={oval(-butt, 0, 4.2)} fill={GOLD} />
        </>
      )
    }
    case 'sabre':
      return (
        <>
          <Haft from={-butt} to={8} colour={LEATHER} />
          <Cel d={`M8-3Q${length * 0.65} 0 ${length}-14Q${length * 0.78} 11 8 3.4Z`} fill={BRIGHT} />
          <Line d={`M10-1.6Q${length * 0.62} 1.6 ${length - 9}-8.4`} colour={STEEL} width={2.4} />
          <Band d="M8-8V7Q0 14-11 4" colour={GOLD} width={2.2} />
        </>
      )
    case 'rapier':
      return (
        <>
          <Haft from={-butt} to={8} colour={LEATHER} />
          <Blade to={length} width={1.9} />
          <Band d="M7-11V9Q0 14-11 4" colour={GOLD} width={1.6} />
          <Cel d="M8-7Q19 0 8 7Z" fill={GOLD} />
        </>
      )
    case 'axe':
      return (
        <Hafted model={model}>
          <AxeHead size={length > 110 ? 1 : 0.72} />
        </Hafted>
      )
    case 'halberd':
      return (
        <Hafted model={model}>
          <Cel d="M-30-3L-18-4.6L4 0L-18 4.6L-30 3ZM-40-2L-38-20L-30-2Z" fill={BRIGHT} />
          <g transform="translate(-20)">
            <AxeHead size={0.74} />
          </g>
        </Hafted>
      )
    case 'hammer':
      return (
        <Hafted model={model}>
          <Cel d="M-24-18H0L-3-8V8L0 18H-24L-21 8V-8Z" fill={STEEL} shade="side" />
          <path d="M-21-4H-3V4H-21Z" fill={GOLD} />
        </Hafted>
      )
    case 'mace':
      return (
        <Hafted model={model}>
          <Cel d="M-27-3L-21-11L-9-12L-3-4L2 0L-3 4L-9 12L-21 11L-27 3Z" fill={STEEL} shade="round" />
          <Line d="M-25-3L-15-5L-4-3M-25 3L-15 5L-4 3" colour={darker(STEEL, 0.55)} />
        </Hafted>
      )
    case 'flail':
      return (
        <>
          <Haft from={-butt} to={length - 38} colour={DARK_WOOD} />
          <g transform={`translate(${length})`}>
            <Band d="M-36 0h0m5-2h0m5 0h0m5 2h0m4 3h0" colour={STEEL} width={3.6} />
            <Cel
              d="M-10-6l3 6l7-2l-2 7l6 3l-6 3l2 7l-7-2l-3 6l-3-6l-7 2l2-7l-6-3l6-3l-2-7l7 2z"
              fill={STEEL}
              shade="round"
            />
          </g>
        </>
      )
    case 'club':
      return (
        <g transform={`scale(${length / 100} ${Math.min(1, length / 110)})`}>
          <Cel d="M-18-4L30-5L58-11L64-18L69-13L92-16Q106-2 95 14L62 12L30 5L-18 4Z" fill="#87613c" />
          <Line d="M40 0L66-4M58 6L90 7M74-7L92-6" colour="#4d331f" width={1.2} />
          <Cel fine d="M76-14.4L82-15.2V13.6L76 13.2Z" fill={IRON} />
        </g>
      )
    case 'pipe':
      return (
        <Hafted model={model} colour={IRON}>
          <Cel d="M-18-4.4H-5Q1-4.4 1 2V12H-8V4.4H-18Z" fill="#a4552c" shade="round" />
        </Hafted>
      )
    case 'spade':
      return (
        <Hafted model={model} colour={WOOD}>
          <Band d={`M${-length - butt} 0l-7-6.5h-8v13h8z`} colour={IRON} width={2.8} />
          <Cel d="M-51-3H-41V-14H-17Q-5-11 0 0Q-5 11-17 14H-41V3H-51Z" fill="#9aa2a9" />
          <path d="M-41-14H-28L-31-7L-25-3L-34 3L-31 14H-41Z" fill="#a4552c" />
          <Line d="M-17-12.6Q-6-10-1.6 0Q-6 10-17 12.6" colour={BRIGHT} width={2} />
        </Hafted>
      )
    case 'staff':
      return (
        <Hafted model={model} colour="#c9a16a">
          <Cel d={`M-12-3H0V3H-12ZM${-length - butt - 3}-3h11v6h-11Z`} fill={STEEL} />
          <Line d="M-32-2l2 4m2-4l2 4m2-4l2 4" colour={BLOOD} width={1.8} />
        </Hafted>
      )
    case 'spear':
      return (
        <Hafted model={model} colour={WOOD}>
          <Cel d="M-54 0Q-68 10-76 26L-67 21L-67 30Q-58 16-50 0Z" fill={side ? SIDE_COLOURS[side] : colours.cloth} />
          <SpearHead />
        </Hafted>
      )
    default:
      return (
        <>
          <Launcher model={model} />
          <Joint name="loaded">{shape !== 'gun' && <Missile model={model} />}</Joint>
        </>
      )
  }
}

function Knife({ length }: { length: number }) {
  return (
    <>
      <Haft from={-8} to={7} colour={LEATHER} />
      <Cel d={`M7-3.2H${length - 13}L${length} 2.6L7 3.4Z`} fill={BRIGHT} />
      <path d={`M7-3.2H${length - 13}l6 2.8H7Z`} fill={STEEL} />
      <Cel d="M5.5-5H8V5H5.5Z" fill={GOLD} />
    </>
  )
}

/** What stays in the hand when the missile has gone. */
function Launcher({ model: { shape } }: { model: Model }) {
  switch (shape) {
    case 'bow':
      return (
        <>
          <Bending name="string" fill="none" stroke={BONE} strokeWidth={0.9} />
          <Cel
            d="M-20-74Q-24-62-13-50Q5-28 3 0Q5 28-13 50Q-24 62-20 74Q-28 62-17 48Q-1 26-2.5 0Q-1-26-17-48Q-28-62-20-74Z"
            fill="#d2a862"
          />
        </>
      )
    case 'crossbow':
      return (
        <>
          <Line d="M40-29L14-4L40 21" colour={BONE} width={0.9} />
          <Cel d="M-24-3L56-5V1L-4 3L-24 9Z" fill={DARK_WOOD} />
          <Band d="M40-29Q64-4 40 21" colour={STEEL} width={3} />
        </>
      )
    case 'gun':
      return (
        <>
          <Cel d="M4-8H72V-3.5H4ZM66-8v-3h3v3z" fill={IRON} />
          <Cel d="M-28-4L-4-6L46-4V1L4 2L-6 3L-28 10Z" fill={DARK_WOOD} />
          <Line d="M30-8V1M36-8V1" colour={BONE} width={2} />
        </>
      )
    case 'sling':
      return <Band d="M0 0Q18-5 36-3Q44 0 36 4Q18 4 0 0" colour={DARK_WOOD} width={1.2} />
    default:
      return null
  }
}

/** What flies, as it lies in the hand or on the string. A spell's tail streams to the right. */
export function Missile({ model }: { model: Model }) {
  const { shape, length } = model
  switch (shape) {
    case 'bow':
    case 'crossbow':
      return (
        <g transform={shape === 'bow' ? undefined : 'translate(12 -6)scale(.6 1)'}>
          <Band d="M0-1H78" colour={BONE} width={1.2} />
          <Cel fine d="M76-4L88-1L76 2Z" fill={BRIGHT} />
          <Cel fine d="M14-1L9-5H0L3-1L0 3H9Z" fill={BLOOD} />
        </g>
      )
    case 'gun':
      return <path d="M0-6L70-8.5Q80-6 70-3.5Z" fill="#ffe9a8" />
    case 'sling':
      return <Cel d={oval(35, 0, 4.6)} fill={STEEL} shade="round" />
    case 'thrownKnife':
      return <Knife length={length} />
    case 'thrownAxe':
      return (
        <Hafted model={model}>
          <AxeHead size={0.56} />
        </Hafted>
      )
    case 'javelin':
      return (
        <Hafted model={model} colour={WOOD}>
          <Cel d="M-26-2L-16-5L2 0L-16 5L-26 2Z" fill={BRIGHT} />
        </Hafted>
      )
    default:
      return (
        <g transform="translate(9)rotate(90)">
          {[40, 28].map((radius) => (
            <circle
              key={radius}
              cy={-16}
              r={radius}
              fill={shape === 'frost' ? COLD_FIRE[0] : '#f08a2c'}
              fillOpacity={0.16}
            />
          ))}
          <Flame colours={shape === 'frost' ? COLD_FIRE : undefined} />
        </g>
      )
  }
}
