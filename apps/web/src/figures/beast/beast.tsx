import { oval, shaggy, times } from '../geometry'
import { BONE, darker, INK, lighter } from '../look/colours'
import type { Model } from '../model'
import { Bending, Cel, Joint, Line } from '../paint'
import { lowerBone, upperBone } from '../person/limbs'
import { anatomyOf } from './skeleton'

interface Coat {
  hide: string
  belly: string
}

/** A wolf, a lindworm or a dragon, facing right. */
export function Beast({ model }: { model: Model }) {
  const { folk } = model.look
  const { size, leg } = anatomyOf(model)
  const coat = { hide: model.colours.cloth, belly: model.colours.trim }
  const isWolf = folk === 'wolf'
  const legs = (side: 'far' | 'near') =>
    (folk === 'lindworm' ? ['Fore'] : ['Hind', 'Fore']).map((end) => (
      <Leg
        key={end}
        name={side + end}
        length={leg}
        girth={(end === 'Hind' ? 1.25 : 1) * (folk === 'dragon' ? 1.2 : 1)}
        fill={darker(coat.hide, side === 'far' ? 0.3 : 0)}
      />
    ))
  const neck = isWolf ? 30 : 23
  return (
    <g transform={`scale(${size})`}>
      {folk === 'dragon' && (
        <Joint name="wing">
          <g transform="translate(14 2)rotate(20)scale(.86)">
            <Wing hide={darker(coat.hide, 0.3)} />
          </g>
        </Joint>
      )}
      {legs('far')}
      <Joint name="tail">{isWolf ? <Brush {...coat} /> : <Tail {...coat} />}</Joint>
      <g fill="none">
        {!isWolf && (
          <Bending
            name="crest"
            stroke={darker(coat.hide, 0.45)}
            strokeWidth={17}
            strokeLinecap="butt"
            strokeDasharray="4 6"
          />
        )}
        <Bending name="neck" stroke={INK} strokeWidth={neck + 1.8} />
      </g>
      <Joint name="trunk">{isWolf ? <WolfTrunk {...coat} /> : <ScalyTrunk {...coat} />}</Joint>
      <g fill="none">
        <Bending name="neck" stroke={coat.hide} strokeWidth={neck} />
        {!isWolf && (
          <Bending name="throat" stroke={coat.belly} strokeWidth={7} strokeLinecap="butt" strokeDasharray="6 1.2" />
        )}
      </g>
      {legs('near')}
      {folk === 'dragon' && (
        <Joint name="wing">
          <Wing hide={coat.hide} />
        </Joint>
      )}
      <Joint name="head">{isWolf ? <WolfHead {...coat} /> : <ScalyHead {...coat} />}</Joint>
    </g>
  )
}

function Leg({ name, length, girth, fill }: { name: string; length: number; girth: number; fill: string }) {
  return (
    <>
      <Joint name={`${name}Upper`}>
        <Cel d={lowerBone(length, 11 * girth, 10 * girth, 5.4 * girth)} fill={fill} shade="side" />
      </Joint>
      <Joint name={`${name}Lower`}>
        <Cel d={lowerBone(length, 5.4 * girth, 4.8 * girth, 4)} fill={fill} shade="side" />
      </Joint>
      <Joint name={`${name}Paw`}>
        <Cel fine d="M10 1l9 5h-10zM5 2l8 4h-9z" fill={BONE} />
        <Cel d="M4-3Q12-1 12 6H-5Q-6 0-4-3" fill={fill} />
      </Joint>
    </>
  )
}

function Eye({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Joint name="awake">
        <Cel fine d="M-4-2L5 1Q0 4.5-4-2Z" fill="#f7d54a" />
        <Line d="M1-.2v1.8M-6-4L6 .6" colour={INK} width={1.5} />
      </Joint>
      <Joint name="shut">
        <Line d="M-4-1Q0 3 5 1" colour={INK} width={1.3} />
      </Joint>
    </g>
  )
}

function Jaw({ fill, length }: { fill: string; length: number }) {
  return (
    <Joint name="jaw">
      <path d={`M-4 2L${length * 0.5}-9L${length * 0.7} 1Z`} fill="#5a1a1e" />
      <Cel fine d={`M${length - 3} 1l-1-7l-4 7l-2.5-4l-2.5 4l-2.5-4l-2.5 4z`} fill={BONE} />
      <Cel d={`M-8-1L${length} 0Q${length} 6 ${length - 8} 7L-2 12Q-10 8-8-1Z`} fill={fill} />
    </Joint>
  )
}

const RUFF = shaggy([
  [-4, -16],
  [8, 4],
  [2, 27],
  [-14, 32],
  [-30, 12],
  [-26, -10],
])

function WolfHead({ hide, belly }: Coat) {
  return (
    <>
      <Cel d={RUFF} fill={lighter(hide, 0.12)} shade="round" />
      <Cel d="M2-13L6-31L14-11Z" fill={darker(hide)} />
      <Jaw fill={belly} length={34} />
      <Cel fine d="M37 4l-1.5 8l-3.5-8l-2.5 4l-2.5-4l-2.5 4l-2.5-4z" fill={BONE} />
      <Cel
        d="M-12 6L-19 2L-13-2Q-14-9-10-13L-9-33L3-17Q14-17 20-9L42-4Q46 1 40 5L14 6L4 13L-2 10L-10 15Z"
        fill={hide}
        shade="round"
      />
      <path d="M2 11Q6 1 16 0L42 1.5L40 4.8L14 5.8L4 12.6Z" fill={belly} />
      <path d={`M-7-26L-1-16L-7-13Z${oval(42, -2, 3.4, 3)}`} fill={INK} />
      <Line d="M24-6l2 3m2-2l2 3" colour={darker(hide, 0.5)} />
      <Eye x={13} y={-8} />
    </>
  )
}

const HACKLES = shaggy([
  [-34, -14],
  [-4, -19],
  [26, -25],
  [34, -8],
  [4, -5],
  [-22, -6],
])

function WolfTrunk({ hide, belly }: Coat) {
  return (
    <>
      <Cel
        d="M-52-2Q-50-17-30-17L22-22Q46-20 45 4Q42 22 24 23L17 27L14 22L6 25L3 19L-5 20L-9 14Q-18 9-30 14Q-52 16-52-2Z"
        fill={hide}
        shade="round"
      />
      <path d="M40 13Q34 22 24 22.6L17 26L14 21.4L6 24L3 18.4L-5 19L-9 13Q16 17 40 13Z" fill={belly} />
      <Cel fine d={HACKLES} fill={darker(hide, 0.28)} />
    </>
  )
}

function Brush({ hide, belly }: Coat) {
  return (
    <>
      <Cel
        d="M2-8Q-26-14-40 6Q-48 18-58 20L-48 25L-50 28L-36 26L-35 29Q-14 20-12 12L-8 14L2 5Z"
        fill={hide}
        shade="round"
      />
      <path d="M-44 12Q-50 18-57 20L-47.5 24.6L-49 27.4L-36 25.4L-41 21L-37 17Z" fill={belly} />
    </>
  )
}

function ScalyHead({ hide, belly }: Coat) {
  return (
    <>
      <Cel d="M-8-4L-30-8L-21 1L-31 7L-19 9L-24 19L-4 10Z" fill={darker(hide, 0.4)} />
      <Cel d="M8-12Q2-27-14-33Q-3-22-2-10Z" fill={darker(BONE, 0.25)} />
      <Jaw fill={belly} length={38} />
      <Cel fine d="M42 4l-1.5 9l-3.5-9l-3 5l-2.5-5l-3 5l-2.5-5l-3 4l-2.5-4z" fill={BONE} />
      <Cel
        d="M-13 2Q-14-14 4-15L16-15L22-9L35-7L40-13L43-6Q49 0 44 5L12 5L2 11Q-12 12-13 2Z"
        fill={hide}
        shade="round"
      />
      <Cel d="M1-11Q-10-24-30-25Q-14-17-8-5Z" fill={BONE} shade="round" />
      <Line d="M39-2l2.5 1M-4 0q3 3 6 0M-1 5q3 3 6 0" colour={darker(hide, 0.6)} width={1.2} />
      <Eye x={13} y={-7} />
    </>
  )
}

const SCALES = times(
  15,
  (scale) => `M${-40 + (scale % 5) * 13 + Math.floor(scale / 5) * 5} ${-12 + Math.floor(scale / 5) * 7}q-4 3 0 6`,
).join('')

function ScalyTrunk({ hide, belly }: Coat) {
  return (
    <>
      <Cel d="M-48-12l0-13l11 8l3-14l10 11l6-14l8 13l8-12l6 13l9-9l3 14z" fill={darker(hide, 0.45)} />
      <Cel d="M-50-14Q-10-26 26-20Q46-14 44 4Q38 24 10 24Q-30 24-50 10" fill={hide} />
      <path d="M44 4Q38 24 10 24Q-30 24-50 10L-48 4Q0 24 44 4Z" fill={belly} />
      <Line d="M-34 10l-2 7m14-4l-1 7m13-5v7m12-7v8m12-9l1 8m10-11l3 7" colour={darker(belly, 0.4)} />
      <Line d={SCALES} colour={darker(hide, 0.35)} />
    </>
  )
}

function Tail({ hide, belly }: Coat) {
  return (
    <>
      <Cel d="M-56-44L-70-40L-50-68L-42-36L-52-42Z" fill={darker(hide, 0.45)} />
      <Cel d="M2-11Q-22-8-36 0C-56 6-62-20-52-44L-56-45C-80-14-68 26-34 21Q-16 18 2 15Z" fill={hide} />
      <path d="M-66-14C-70 8-56 24-34 20.6Q-16 17.6 2 14.6V9Q-18 12-34 15C-52 18-64 6-66-14Z" fill={belly} />
      <Line d="M-12-4q-4 3 0 6m-10-2q-4 3 0 6m-11-1q-4 3 0 6M-46 4q-4 1-3 5" colour={darker(hide, 0.35)} />
    </>
  )
}

function Wing({ hide }: { hide: string }) {
  return (
    <>
      <Cel d="M0 0L-10-36L-4-76L-92-66Q-76-56-82-38Q-62-40-60-16Q-44-22-34-2Z" fill={darker(hide, 0.3)} />
      <path d="M-4-76L-82-38Q-62-40-60-16Z" fill={darker(hide, 0.14)} />
      <Line d="M-4-76L-92-66M-4-76L-82-38M-4-76L-60-16M-8-60L-34-2" colour={darker(hide, 0.6)} width={1.6} />
      <g transform="rotate(164)">
        <Cel d={upperBone(36, 7, 6, 4)} fill={hide} />
      </g>
      <Cel d="M-14-36L-7-77L3-86L-1-75L-6-35" fill={hide} />
    </>
  )
}
