import { LUNGE } from '../stage/units'
import { isTwoHanded, type Kit } from './kit'
import { type Pose, STANDING } from './pose'

export type Gesture = 'step' | 'lunge' | 'parry' | 'dodge' | 'stagger' | 'trade' | 'reel'

/** How a figure waits: ready, threatening to strike, yielding, down, or as the winner. */
export type Bearing = 'ready' | 'threat' | 'kneel' | 'down' | 'triumph'

/** The gap is to the opponent. A weapon too long for it is raised and drawn back. */
export function restingPose(kit: Kit, bearing: Bearing, gap: number): Pose {
  if (bearing === 'down' || bearing === 'kneel') {
    return { ...STANDING, fallen: 1, lean: 0, frontFoot: 16, backFoot: -2, crouch: -6, handX: 2, handY: 46, angle: 88 }
  }
  if (kit.arm?.shape === 'bow')
    return {
      ...STANDING,
      handX: 50,
      handY: bearing === 'threat' ? -2 : 14,
      angle: bearing === 'threat' ? -2 : 14,
      offX: 28,
      offY: 2,
    }
  const excess = excessOf(kit, gap)
  const raised = Math.min(34, excess * 0.34)
  const ready: Pose = isTwoHanded(kit)
    ? { ...STANDING, handX: 6, handY: 38, angle: -9 - raised, choke: chokeOf(kit, excess * 0.4) }
    : { ...STANDING, angle: STANDING.angle - raised, ...(!kit.arm && { handX: 30, handY: -2, offY: 8 }) }
  const held = kit.leadsWithShield ? { ...ready, offX: 34, offY: 12, handX: -20, handY: 22, angle: -70 } : ready
  if (bearing === 'ready' || kit.leadsWithShield) return held
  return { ...held, ...windUp(kit, held), crouch: 5 }
}

/** The poses that a gesture passes through, between two rests. */
export function posesOf(gesture: Gesture, rest: Pose, kit: Kit, gap: number): Pose[] {
  const upright = rest.fallen ? { ...restingPose(kit, 'ready', gap), x: rest.x } : rest
  const wound = { ...upright, ...windUp(kit, upright), shift: -8, lean: -3 }
  const struck = { ...upright, ...blow(kit, gap) }
  const reeling = { ...upright, shift: -20, lean: -22, crouch: 6, backFoot: -52, handX: 14, handY: 26, angle: -62 }
  const covered = { ...upright, ...cover(kit), shift: -8, lean: -4, crouch: 8 }
  switch (gesture) {
    case 'dodge':
    case 'step':
      return [{ ...upright, frontFoot: 12, backFoot: -16, lift: 12, crouch: -5 }]
    case 'lunge':
      return [wound, struck, struck]
    case 'parry':
      return [upright, covered, covered]
    case 'reel':
    case 'stagger':
      return [upright, upright, reeling]
    case 'trade':
      return [wound, struck, reeling]
  }
}

function windUp(kit: Kit, pose: Pose): Partial<Pose> {
  if (kit.leadsWithShield) return { offX: 16 }
  if (!kit.arm) return { handX: 8, handY: 4 }
  if (kit.arm.shape === 'bow') return { handY: -2, angle: -2, offX: 4 }
  if (kit.arm.shape === 'spear') return { handX: -18, handY: 28, angle: pose.angle + 4 }
  return isTwoHanded(kit) ? { handX: 12, handY: 10, angle: -58 } : { handX: 12, handY: -34, angle: -128 }
}

function blow(kit: Kit, gap: number): Partial<Pose> {
  const room = Math.min(1, gap / LUNGE) ** 2
  const lunging = { shift: 20 * room, lean: 16, crouch: 11, frontFoot: 28 + 26 * room, backFoot: -40 }
  if (kit.leadsWithShield) return { ...lunging, offX: 40, offY: 6 }
  const excess = excessOf(kit, gap)
  if (isTwoHanded(kit)) return { ...lunging, handX: 26, handY: 16, angle: -2, choke: chokeOf(kit, excess) }
  return { ...lunging, handX: 52 * room, handY: 2, angle: 2 - Math.min(50, excess * 0.8), offX: 6, offY: 28 }
}

function cover(kit: Kit): Partial<Pose> {
  if (kit.shield) return { offX: 32, offY: 0, handX: 8, handY: 14, angle: -80 }
  return isTwoHanded(kit) ? { handX: 20, handY: 32, angle: -64, choke: chokeOf(kit, 50) } : { handY: 12, angle: -84 }
}

function excessOf({ arm }: Kit, gap: number): number {
  return arm ? Math.max(0, arm.length + LUNGE - gap) : 0
}

/** A blade cannot slide through the hands. */
function chokeOf({ arm }: Kit, wanted: number): number {
  return !arm || arm.shape === 'blade' ? 0 : Math.min(wanted, arm.length - 70)
}
