import type { Side } from '@holmgang/rules'
import type { Shape, WholeLook } from '@holmgang/rules/engine'
import type { Kit, Wearer } from '../contract/kit'
import { type Colours, coloursOf } from './look/colours'
import { HANDLING, type Hold, isMissile, shapeOf } from './look/shapes'
import { isBeast, wholeLookOf } from './look/whole-look'
import { type Body, bodyOf, type Cut, cutOf } from './person/body'

/** All that is settled about a figure before it is posed. Its lengths are in its own units. */
export interface Model {
  readonly look: WholeLook
  readonly colours: Colours
  readonly body: Body
  readonly cut: Cut
  /** Left out for one who is on no side yet. */
  readonly side: Side | undefined
  readonly shape: Shape
  readonly hold: Hold
  /** From the hand to the weapon's tip, and to its butt. */
  readonly length: number
  readonly butt: number
  readonly shield: boolean
  readonly leadsWithShield: boolean
  /** Stage units to one of its own. */
  readonly scale: number
}

const USUAL_SCALE = 0.9
const GIANT_SCALE = 1.04
const LONGEST_IN_ONE_HAND = 100
const SHORTEST = 34

export function modelOf(wearer: Wearer, kit: Omit<Kit, 'wearer'>, side?: Side): Model {
  const { outfit } = wearer
  const look = wholeLookOf(wearer)
  const weapon = kit.weapon ?? { name: outfit.weapon, shape: outfit.shape }
  const shape = isBeast(look.folk) ? 'claws' : shapeOf(weapon, outfit.look)
  const [inOneHand, usualLength] = HANDLING[shape]
  const isFitted = !isMissile(inOneHand) && inOneHand !== 'fists'
  const isLong = shape === 'axe' && /long|great|dane|two-?hand|lång|tvåhand|dansk/i.test(weapon.name ?? '')
  const length = isFitted ? Math.max(SHORTEST, weapon.length ?? (isLong ? 116 : usualLength)) : usualLength
  const shield = (kit.shield ?? !!outfit.shield) && !['bow', 'aim', 'cast'].includes(inOneHand)
  const takesBothHands = isFitted && !shield && length > LONGEST_IN_ONE_HAND
  // Trolls are as tall as the stage allows already.
  const scale = outfit.giant && look.folk !== 'troll' && look.folk !== 'halfTroll' ? GIANT_SCALE : USUAL_SCALE
  return {
    ...{ look, side, shape, shield, scale },
    colours: coloursOf(look),
    body: bodyOf(look),
    cut: cutOf(look),
    hold: takesBothHands ? (inOneHand === 'swing' ? 'heave' : 'thrust') : inOneHand,
    length: length / scale,
    butt: ['spear', 'staff', 'javelin'].includes(shape) ? 52 : takesBothHands ? 26 : 12,
    leadsWithShield: shield && !!kit.leadsWithShield,
  }
}
