import type { Side } from '@holmgang/rules'
import { type CSSProperties, lazy, Suspense } from 'react'
import { whenReachable } from '../reachable'
import { isTwoHanded, type Kit } from './kit'
import { Arm, Leg } from './limbs'
import { along, type Pose } from './pose'
import { Shield, Weapon } from './weapon'
import './figure.css'

const Beast = lazy(() => whenReachable().then(() => import('./beast')))

const HIP_HEIGHT = 76
const SPINE = 50
const BETWEEN_HANDS = 28

export interface FigureProps {
  side: Side
  facing: 1 | -1
  kit: Kit
  pose: Pose
  /** How many ranks behind the front it stands. */
  depth?: number
}

/** It is drawn facing right, and mirrored to face left. */
export function Figure(props: FigureProps) {
  const { side, facing, kit, pose, depth = 0 } = props
  const scale = (kit.scale ?? 1) * (1 - depth * 0.06)
  return (
    <g
      className="figure"
      style={{ '--depth': depth } as CSSProperties}
      data-side={side}
      transform={`translate(${pose.x} ${depth * -9}) scale(${facing * scale} ${scale})`}
    >
      <ellipse className="shadow" cy={2} rx={54 + 40 * pose.fallen} ry={6} />
      <Suspense>{kit.build ? <Beast {...props} /> : <Person {...props} />}</Suspense>
    </g>
  )
}

function Person({ kit, pose }: FigureProps) {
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
    <g transform={`translate(${84 * pose.fallen} ${-15 * pose.fallen}) rotate(${-88 * pose.fallen})`}>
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
