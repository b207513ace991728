import type { FigureProps } from './figure'
import { Arm, Leg } from './limbs'
import { along } from './pose'

/** What fights with teeth and claws, facing right. It is posed by the same numbers as a person. */
export default function Beast(props: FigureProps) {
  return props.kit.build === 'troll' ? <Troll {...props} /> : <FourLegged {...props} />
}

function Troll({ pose }: FigureProps) {
  const hip = { x: pose.shift, y: pose.crouch - 70 }
  const shoulder = along(hip, pose.lean - 78, 46)
  const hand = { x: shoulder.x + pose.handX + 14, y: shoulder.y + pose.handY + 12 }
  return (
    <g
      className="hulking"
      transform={`translate(${84 * pose.fallen} ${-22 * pose.fallen}) rotate(${-88 * pose.fallen})`}
    >
      <Arm far shoulder={shoulder} hand={{ x: shoulder.x + pose.offX + 14, y: shoulder.y + pose.offY + 32 }} />
      <Leg far hip={hip} ankle={{ x: pose.backFoot, y: -7 }} />
      <Leg hip={hip} ankle={{ x: pose.frontFoot, y: -7 - pose.lift }} />
      <g transform={`translate(${hip.x} ${hip.y}) rotate(${pose.lean})`}>
        <path className="cloak" d="M-24-44l-6-12l12 2l-1-14l12 6l4-13l9 11l9-7l3 14z" />
        <path className="cloth" d="M-24 4q-12-60 26-68q30-2 30 26q4 24-8 42z" />
        <path className="leather" d="M-25-4h51l2 26l-11-5l-8 9l-9-8l-10 7l-7-7l-10 3z" />
        <path className="cloth" d="M14-66q6-14 22-10q10 3 10 12l9 9q0 6-9 4l-1 11q-22 6-29-10z" />
        <path className="cloak" d="M20-62l-12-13l17 5z" />
        <path className="steel" d="M36-42l3-11l4 10z" />
        <circle className="glare" cx={38} cy={-64} r={2.4} />
      </g>
      <Arm shoulder={shoulder} hand={hand} />
      <path
        className="steel"
        transform={`translate(${hand.x} ${hand.y})`}
        d="M4-7l17 3l-14 3l15 6l-15-1l10 10l-14-7z"
      />
    </g>
  )
}

function FourLegged({ pose, kit }: FigureProps) {
  const isWorm = kit.build !== 'hound'
  const drop = pose.crouch + 34 * pose.fallen
  const head = {
    x: 34 + pose.lean * 1.6,
    y: -80 + pose.lean * 0.9 + 30 * pose.fallen - (isWorm ? 24 * (1 - pose.fallen) : 0),
  }
  const gape = pose.fallen ? 0 : Math.min(34, Math.max(4, pose.lean * 2))
  const leg = (x: number, foot: number, far?: boolean) => (
    <g className={far ? 'far' : undefined}>
      <path
        className="haunch"
        d={`M${x + pose.shift} ${drop - 52}L${x + pose.shift - 9} ${drop / 2 - 26}L${foot} -6`}
      />
      <path className="steel" d={`M${foot} -8l16 8h-18z`} />
    </g>
  )
  return (
    <>
      {leg(-52, pose.backFoot - 34, true)}
      {leg(14, pose.frontFoot - 18, true)}
      <g transform={`translate(${pose.shift} ${drop})`}>
        {kit.build === 'dragon' && <path className="cloak" d="M-6-72l-22-66l-52 22q20 4 18 22q14-2 18 20z" />}
        <path className="cloak" d={isWorm ? 'M-60-68q-50 22-56-30q-18 66 58 50z' : 'M-60-68q-34-4-46 28q28 2 46-12z'} />
        <path className="cloak" d="M-54-70l4-13l9 8l8-14l8 11l11-14l6 12l13-10l3 16z" />
        <path className="neck" d={`M4-60L${head.x} ${head.y + 4}`} />
        <path className="cloth" d="M-66-58q2-16 24-16l44-4q26 2 24 24q-4 22-30 20l-34-10q-28 4-28-14z" />
        <g transform={`translate(${head.x} ${head.y})`}>
          <path className="cloak" d={isWorm ? 'M0-8l-24-18l32 10z' : 'M-6-6l-1-22l15 14z'} />
          <g transform={`rotate(${gape} 4 6)`}>
            <path className="cloth" d="M-4 4h38l-4 8l-26 5z" />
            <path className="steel" d="M27 4l3-6l3 6zM18 4l3-5l3 5z" />
          </g>
          <path className="steel" d="M31 3l3 8l3-8zM22 3l2 6l3-6z" />
          <path className="cloth" d="M-12 4q-2-18 16-19q12 0 16 8l20 4q3 7-3 8z" />
          <circle className="glare" cx={12} cy={-6} r={2.4} />
        </g>
      </g>
      {leg(-44, pose.backFoot - 12)}
      {leg(10, pose.frontFoot)}
    </>
  )
}
