import type { Side } from '@holmgang/rules'
import { isTwoHanded, type Kit } from './kit'
import { along, jointOf, type Point, type Pose } from './pose'
import { Shield, Weapon } from './weapon'
import './figure.css'

const LEG_BONE = 41
const ARM_BONE = 28
const HIP_HEIGHT = 76
const SPINE = 50
const BETWEEN_HANDS = 28

export interface FigureProps {
  side: Side
  facing: 1 | -1
  kit: Kit
  pose: Pose
}

/** A person, jointed. It is drawn facing right, and mirrored to face left. */
export function Figure({ side, facing, kit, pose }: FigureProps) {
  const hip = { x: pose.shift, y: pose.crouch - HIP_HEIGHT }
  const shoulder = along(hip, pose.lean - 90, SPINE)
  const hand = { x: shoulder.x + pose.handX, y: shoulder.y + pose.handY }
  const twoHanded = isTwoHanded(kit)
  const offHand = twoHanded
    ? along(hand, pose.angle, BETWEEN_HANDS)
    : { x: shoulder.x + pose.offX, y: shoulder.y + pose.offY }
  const weapon = kit.arm && (
    <g transform={`translate(${hand.x} ${hand.y}) rotate(${pose.angle}) translate(${-pose.choke})`}>
      <Weapon arm={kit.arm} />
    </g>
  )
  const trunk = `translate(${hip.x} ${hip.y}) rotate(${pose.lean})`

  return (
    <g className="figure" data-side={side} transform={`translate(${pose.x}) scale(${facing} 1)`}>
      <ellipse className="shadow" cx={-30 * pose.fallen} cy={2} rx={54 + 40 * pose.fallen} ry={6} />
      <g transform={`translate(${56 * pose.fallen} ${-15 * pose.fallen}) rotate(${-88 * pose.fallen})`}>
        <path className="cloak" transform={trunk} d={cloakOf(pose)} />
        {kit.shield && weapon}
        <Arm far shoulder={shoulder} hand={kit.shield ? hand : offHand} />
        <Leg far hip={hip} ankle={{ x: pose.backFoot, y: -7 }} />
        <Leg hip={hip} ankle={{ x: pose.frontFoot, y: -7 - pose.lift }} />
        <g transform={trunk}>
          <Trunk />
        </g>
        {!kit.shield && weapon}
        {twoHanded && <circle className="skin" cx={offHand.x} cy={offHand.y} r={5.4} />}
        <Arm shoulder={shoulder} hand={kit.shield ? offHand : hand} />
        {kit.shield && (
          <g transform={`translate(${offHand.x} ${offHand.y}) rotate(${pose.lean * 0.4})`}>
            <Shield />
          </g>
        )}
      </g>
    </g>
  )
}

/** The cloak trails further as the figure drives forward, and lies flat under a fallen one. */
function cloakOf({ shift, fallen }: Pose): string {
  const trail = (40 + shift * 0.7) * (1 - fallen * 0.6)
  return `M4-60Q-18-62-21-40Q${-trail * 0.6} -4 ${-trail} 22l12 1l6 8l12-3l${trail - 30} 2z`
}

function Trunk() {
  return (
    <>
      <path className="cloth" d="M-15-50q2-9 13-10h6q12 2 13 13l-3 37l11 33q-24 8-47 0l10-33z" />
      <path className="hem" d="M-21 19q22 8 45 0" />
      <path className="leather" d="M-13-14h27.5v7h-28z" />
      <rect className="brass" x={6} y={-15} width={6} height={9} rx={1.5} />
      <g transform="translate(3 -73)">
        <path className="mail" d="M-13-3q-1 12-5 17q10 5 22 1v-18z" />
        <path className="skin" d="M-2-4h14l2 8l-2 1q0 9-8 9q-7-1-6-18z" />
        <path className="iron" d="M-14-2q-1-17 14-23q15 6 14 23z" />
        <path className="gleam" d="M2-21q9 6 9 15" />
        <path className="brass" d="M-14.5-5h29v13h-3v-9h-26z" />
        <circle className="eye" cx={7} cy={2.2} r={1.5} />
      </g>
    </>
  )
}

function Leg({ hip, ankle, far }: { hip: Point; ankle: Point; far?: boolean }) {
  const knee = jointOf(hip, ankle, LEG_BONE, -1)
  return (
    <g className={far ? 'far' : undefined}>
      <Bone className="shin" from={knee} to={ankle} />
      <Bone className="wraps" from={ankle} to={knee} />
      <Bone className="thigh" from={hip} to={knee} />
      <path className="leather" transform={`translate(${ankle.x} ${ankle.y})`} d="M-7-4h12l3 4q11 2 11 7h-27z" />
    </g>
  )
}

function Arm({ shoulder, hand, far }: { shoulder: Point; hand: Point; far?: boolean }) {
  const elbow = jointOf(shoulder, hand, ARM_BONE, 1)
  return (
    <g className={far ? 'far' : undefined}>
      <Bone className="forearm" from={elbow} to={hand} />
      <Bone className="sleeve" from={shoulder} to={elbow} />
      <circle className="skin" cx={hand.x} cy={hand.y} r={5.4} />
    </g>
  )
}

function Bone({ className, from, to }: { className: string; from: Point; to: Point }) {
  return <line className={className} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
}
