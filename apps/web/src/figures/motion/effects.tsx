import type { Gesture } from '../../contract/cue'
import { beastFrontOf } from '../beast/skeleton'
import { Missile } from '../gear/weapon'
import { along, between, moved, type Point, placed, point, polygon, times, toward } from '../geometry'
import { isMissile } from '../look/shapes'
import { isBeast } from '../look/whole-look'
import type { Model } from '../model'
import { Bending, type Frame, HIDDEN, Joint } from '../paint'
import { upperBodyOf } from '../person/skeleton'
import { IMPACT, RELEASE } from './gestures'
import type { Pose } from './pose'

const star = (radius: number) =>
  polygon(
    times(18, (corner) => along([0, 0], corner * 20, radius * (corner % 2 ? 0.3 : 0.65 + ((corner * 7) % 5) / 9))),
  )

const SPLINTERS = times(7, (splinter) => {
  const out = (turn: number, radius: number) => along([0, 0], splinter * 51 + turn, radius + (splinter % 3) * 5)
  return polygon([out(0, 26), out(4, 35), out(0, 40), out(-4, 35)])
}).join('')

function Burst({ name, colour }: { name: string; colour: string }) {
  return (
    <Joint name={name}>
      <path d={star(27) + SPLINTERS} fill={colour} />
      <path d={star(17)} fill="#fffaf0" />
    </Joint>
  )
}

/** What a gesture draws in the air. At rest none of it shows. */
export function Effects({ model }: { model: Model }) {
  return (
    <>
      <Bending name="arc" fill="#fffaf0" fillOpacity={0.72} />
      <Burst name="spark" colour="#a9d2f8" />
      <Burst name="impact" colour="#f6a13c" />
      {isMissile(model.hold) && (
        <Joint name="missile">
          <Missile model={model} />
        </Joint>
      )}
    </>
  )
}

export const NO_EFFECTS: Frame = { arc: '', spark: HIDDEN, impact: HIDDEN, missile: HIDDEN }

interface Moment {
  readonly gesture: Gesture
  readonly share: number
  /** To the opponent, in stage units. */
  readonly distance: number
  poseAt(share: number): Pose
}

const BURST = 0.22

/** Where the blow comes from and where it ends, and where the figure can be hit, all from its place. */
function pointsOf(model: Model, pose: Pose): Readonly<Record<'hand' | 'tip' | 'chest' | 'ward', Point>> {
  const sprung = (at: Point) => moved(at, pose.advance, 0)
  if (isBeast(model.look.folk)) {
    const tip = sprung(beastFrontOf(model, pose))
    return { hand: moved(tip, -20, 24), tip, chest: moved(tip, -40, 14), ward: tip }
  }
  const { held, tip, farHand, onTrunk } = upperBodyOf(model, pose)
  return {
    hand: sprung(held),
    tip: sprung(tip),
    chest: sprung(onTrunk(model.body.shoulders * 0.7, -model.body.trunk * 0.7)),
    ward: sprung(model.shield ? moved(farHand, 18, -8) : along(held, pose.angle, Math.min(40, model.length / 2))),
  }
}

/** The crescent that a swing has just swept, or the streaks behind a thrust. */
function arcOf(model: Model, { share, poseAt }: Moment): string {
  const [from, to] = [Math.max(0.36, share - 0.17), Math.min(share, IMPACT) - 0.01]
  if (to <= from || model.leadsWithShield) return ''
  if (model.hold !== 'swing' && model.hold !== 'heave') {
    const { tip } = pointsOf(model, poseAt(to))
    const streak = (down: number, length: number) =>
      polygon([moved(tip, -10, down - 1.6), moved(tip, -10, down + 1.6), moved(tip, -10 - length * (to - from), down)])
    return streak(-11, 420) + streak(12, 540) + streak(22, 260)
  }
  const steps = 14
  const swept = times(steps + 1, (step) => pointsOf(model, poseAt(between(from, to, step / steps))))
  const inner = swept.map(({ hand, tip }, step) => toward(tip, hand, (0.34 * step) / steps))
  return polygon([...swept.map(({ tip }) => tip), ...inner.reverse()])
}

/** How far the point of each missile lies ahead of its origin. */
const POINTS: Partial<Record<Model['shape'], number>> = { bow: 88, crossbow: 64, gun: 76, sling: 35, javelin: 84 }
const CHEST_HEIGHT = 108

function flightOf(model: Model, { share, distance, poseAt }: Moment): string {
  const flown = (share - RELEASE) / (IMPACT - RELEASE)
  if (flown < 0 || share > IMPACT + 0.03) return HIDDEN
  const { shape, hold, scale } = model
  const from = moved(pointsOf(model, poseAt(RELEASE + 0.04)).hand, shape === 'bow' ? -50 : 0, 0)
  const to = point(distance / scale - (POINTS[shape] ?? 20), -CHEST_HEIGHT / scale)
  const along = Math.min(1, flown)
  const loft = hold === 'throw' ? 24 : shape === 'bow' ? 10 : 0
  const spins = shape === 'thrownKnife' || shape === 'thrownAxe'
  const angle = hold === 'cast' ? 180 : spins ? along * 720 : loft * (along - 0.5)
  return placed(moved(toward(from, to, along), 0, -4 * loft * along * (1 - along)), angle)
}

export function effectsAt(model: Model, moment: Moment): Frame {
  const { gesture, share, poseAt } = moment
  const burst = (at: 'chest' | 'ward') => {
    const age = (share - IMPACT) / BURST
    if (age < 0 || age > 1) return HIDDEN
    return placed(pointsOf(model, poseAt(IMPACT))[at], age * 24, Math.min(0.8 + age * 2, 3 * (1 - age), 1.3))
  }
  const strikes = gesture === 'lunge' || gesture === 'trade'
  return {
    ...NO_EFFECTS,
    ...(strikes && (isMissile(model.hold) ? { missile: flightOf(model, moment) } : { arc: arcOf(model, moment) })),
    ...(gesture === 'parry' && { spark: burst('ward') }),
    ...((gesture === 'stagger' || gesture === 'trade') && { impact: burst('chest') }),
  }
}
