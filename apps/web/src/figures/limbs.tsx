import { jointOf, type Point } from './pose'

const LEG_BONE = 41
const ARM_BONE = 28

export function Leg({ hip, ankle, far }: { hip: Point; ankle: Point; far?: boolean }) {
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

export function Arm({ shoulder, hand, far }: { shoulder: Point; hand: Point; far?: boolean }) {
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
