import { each, type Form, only } from '../../engine/public-form'
import type { FighterId, Sight } from '../../engine/side'
import type { CombatantView, MeleeView } from '../../melee/view'
import type { Extra, Fighter, Harm, Post, Roll, Telling, Thread } from '../fight/schemas'
import type { Settings } from '../options'
import type { Sheet } from '../sheet/sheet'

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

const seenTheirs: Form<Roll['theirs']> = only(['score', 'skill', 'gm'])
const seenExtra: Form<Extra> = only(['value', 'label'])
const seenOwn: Form<Roll['own']> = only(['score', 'skill', 'gm'], { extras: each(seenExtra) })

export function seenRoll(roll: SeenRoll, knows: Sight): SeenRoll {
  const { number, fighter, opponents, circumstances, lethal, ownLethal, face, band, risk, death, doom, corrected } =
    roll
  return {
    ...{ number, fighter, opponents, circumstances, lethal, ownLethal, face, band, risk, death, doom, corrected },
    ...(knows(fighter) && { own: roll.own && seenOwn(roll.own, knows), total: roll.total }),
    ...(opponents.every(knows) && { theirs: roll.theirs && seenTheirs(roll.theirs, knows) }),
  }
}

export const seenTelling: Form<Telling> = only(['text', 'outcome', 'felled'])
const seenHarm: Form<Harm> = only(['fighter', 'text', 'verdict'])
const seenPost: Form<Post, PostView> = only(['isTold'], {
  roll: seenRoll,
  telling: seenTelling,
  harms: each(seenHarm),
  fates: (fates) => fates,
})

export function view({ posted, posts }: Thread, knows: Sight) {
  const seen = Object.entries(posts).map(([number, post]) => [number, seenPost(post, knows)])
  return { posted, posts: Object.fromEntries(seen) }
}

export function viewFighter({ sheet, target, latest }: Fighter) {
  return { weapon: sheet.weapon?.name, target, lethal: !!sheet.lethal, latest }
}
