import type { FighterId, Sight } from '../engine/side'
import type { CombatantView, MeleeView } from '../melee/view'
import type { Settings } from './settings'
import type { Sheet } from './sheet'
import type { Fighter, Post, Roll, Thread } from './state'

type Secret = 'own' | 'theirs' | 'total'

/** A veiled roller's has no numbers of their own and no total. Against anyone veiled, it has none of theirs. */
export type SeenRoll = Omit<Roll, Secret> & { readonly [Part in Secret]?: Roll[Part] | undefined }

export interface PostView extends Omit<Post, 'roll'> {
  readonly roll: SeenRoll
}

export interface FighterView extends CombatantView<Sheet> {
  readonly weapon?: string | undefined
  readonly target?: FighterId | undefined
  /** Anyone can see that someone means to kill. */
  readonly lethal: boolean
  readonly latest?: number | undefined
}

export interface ThreadView extends MeleeView<FighterView, Settings> {
  readonly posted: number
  readonly posts: Readonly<Record<string, PostView>>
}

export function seenRoll(roll: SeenRoll, knows: Sight): SeenRoll {
  const { number, fighter, opponents, circumstances, lethal, ownLethal, face, band, risk, death, doom, corrected } =
    roll
  return {
    ...{ number, fighter, opponents, circumstances, lethal, ownLethal, face, band, risk, death, doom, corrected },
    ...(knows(fighter) && { own: roll.own, total: roll.total }),
    ...(opponents.every(knows) && { theirs: roll.theirs }),
  }
}

export function view({ posted, posts }: Thread, knows: Sight) {
  const seen = Object.entries(posts).map(([number, { roll, telling, isTold, harms, fates }]) => [
    number,
    { roll: seenRoll(roll, knows), telling, isTold, harms, fates },
  ])
  return { posted, posts: Object.fromEntries(seen) }
}

export function viewFighter({ sheet, target, latest }: Fighter) {
  return { weapon: sheet.weapon?.name, target, lethal: !!sheet.lethal, latest }
}
