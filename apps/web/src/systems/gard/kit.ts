import type { WeaponView } from '@holmgang/rules/gard/view'
import { isNatural } from '@holmgang/rules/gard/weapon'
import { type Arm, type Kit, shapeOf } from '../../figures/kit'
import { LUNGE } from '../../stage/units'
import type { Duellist } from './scene'
import { GAPS } from './stage/reach'

const SCALES = { man: 1, giant: 1.3, longReach: 1.35, huge: 1.5 }

/** A weapon is drawn so that a lunge from its own rung just lands. */
function armOf({ name, length }: WeaponView): Arm | undefined {
  const shape = shapeOf(name)
  if (length === 'ranged') return shape && { shape, length: GAPS.dagger - LUNGE }
  if (isNatural(length) || GAPS[length] <= LUNGE) return undefined
  const usual = length === 'spear' ? 'spear' : length === 'pole' ? 'axe' : 'blade'
  return { shape: shape ?? usual, length: GAPS[length] - LUNGE }
}

type Armed = Pick<Duellist, 'weapon' | 'weapons' | 'size'>

function buildOf({ weapons, size = 'man' }: Armed): Kit['build'] {
  if (!weapons.every(({ length }) => isNatural(length))) return undefined
  if (size === 'man') return 'hound'
  if (size === 'huge') return 'dragon'
  return size === 'giant' && !weapons.some(({ length }) => length === 'tail') ? 'troll' : 'worm'
}

export function kitOf(fighter: Armed): Kit {
  const { weapon, weapons, size = 'man' } = fighter
  const inHand = weapon.shield ? weapons.find(({ shield }) => !shield) : weapon
  return {
    arm: inHand && armOf(inHand),
    shield: weapons.some(({ shield }) => shield),
    leadsWithShield: weapon.shield,
    build: buildOf(fighter),
    scale: SCALES[size],
  }
}
