import { onceEach } from '../../engine/data/memo'
import { type Gauge, inFifths } from '../../engine/gauge'
import type { FighterId, Outcome, Side, Sight, Status } from '../../engine/side'
import {
  type Battle,
  type Between,
  type Both,
  both,
  freeFighters,
  isLive,
  namedWeapon,
  type Pair,
  type SubFight,
  subFightsOf,
} from '../battle/battle'
import { type Fighter, fullGuard, hasLost, type Post, partLeft, statusOf, weaponsOf } from '../battle/fighter'
import { hasBoutEnded, scoreOf } from '../battle/outcome'
import { behind } from '../battle/place'
import type { Action } from '../round/choices'
import { groundOf } from '../round/ground'
import type { Rung } from '../round/ladder'
import type { Modifier } from '../round/modifiers'
import { thirdMen } from '../round/third-man'
import { DEFAULT_SETTINGS, type Ground, type Settings } from '../settings'
import { PARTS, type Part, pointsOf, type Size } from '../sheet/body'
import type { Sheet } from '../sheet/sheet'
import { isShield, type Length, type Weapon } from '../sheet/weapon'

export interface WeaponView {
  readonly name: string
  readonly length: Length
  readonly shield: boolean
}

/** What only those who may know a fighter's numbers see. */
export interface Known {
  readonly sheet: Sheet
  readonly modifiers?: readonly Modifier[] | undefined
  readonly dropped?: readonly string[] | undefined
  /** G39: the fighter's own, if the GM has set one. */
  readonly ground?: Ground | undefined
  /** G45: the abilities that have been used in this fight, once for each time. */
  readonly used?: readonly string[] | undefined
  readonly parts?: Readonly<Record<Part, Gauge>> | undefined
}

export interface Freedom {
  /** G29: the last round that the fighter has used. */
  readonly clock: number
  readonly joining?: FighterId | undefined
  /** For a third man. */
  readonly post?: Required<Post> | undefined
}

export interface FighterView {
  readonly id: FighterId
  readonly name: string
  readonly side: Side
  readonly size?: Size | undefined
  readonly status: Status
  /** A veiled fighter's are in fifths. */
  readonly guard: Gauge
  readonly bodyPoints: Gauge
  readonly weapons: readonly WeaponView[]
  /** G38: those on the sheet that are not in hand. The ring is measured by them too. */
  readonly lostWeapons?: readonly WeaponView[] | undefined
  readonly lostParts?: readonly Part[] | undefined
  /** G39: the steps behind the fighter, unless the ground is open. */
  readonly ground?: Gauge | undefined
  /** G46: what is at the end of that ground. */
  readonly behind?: 'wall' | 'drop' | undefined
  /** G43: the fighter has given up this round's attack for an ability. */
  readonly busy?: true | undefined
  /** Only for one who stands with no opponent. */
  readonly free?: Freedom | undefined
  /** Left out for a veiled fighter. */
  readonly known?: Known | undefined
}

export interface PairView {
  readonly between: Between
  readonly distance: Rung
  readonly weapons: Both<string>
  /** Who attacks in the round that is being played. */
  readonly lead?: FighterId | undefined
  readonly heldLead?: FighterId | undefined
  readonly action?: Action | undefined
  /** G36: what the attack spent on precision, unless the attacker is veiled. */
  readonly precision?: number | undefined
}

export interface SubFightView {
  readonly id: string
  /** Its place among the others, from 1. */
  readonly place: number
  readonly round: number
  readonly stage: 'cards' | 'blows' | 'over'
  readonly pairs: readonly PairView[]
}

/** G41 */
export interface MatchView {
  readonly bout: number
  /** The bouts that each side has won. */
  readonly score: Readonly<Record<Side, number>>
  /** How this bout went, once it is over. */
  readonly ended?: Outcome | undefined
}

export interface BattleView {
  readonly settings: Settings
  readonly match?: MatchView | undefined
  readonly fighters: Readonly<Record<FighterId, FighterView>>
  readonly subFights: Readonly<Record<string, SubFightView>>
}

export function view(battle: Battle, knows: Sight): BattleView {
  const freedoms = freedomsIn(battle)
  const fighters = Object.values(battle.fighters).map((fighter) => ({
    ...viewFighter(battle, fighter),
    ...(knows(fighter.id) ? numbersOf(battle, fighter) : roughly(fighter)),
    free: freedoms.get(fighter.id),
  }))
  return {
    settings: withDefaults(battle.settings),
    match: battle.settings.match === 'on' ? viewMatch(battle) : undefined,
    fighters: byId(fighters),
    subFights: byId(subFightsOf(battle).map((subFight, index) => viewSubFight(battle, subFight, index + 1, knows))),
  }
}

const withDefaults = onceEach((settings: Settings): Settings => ({ ...DEFAULT_SETTINGS, ...settings }))

function viewMatch(battle: Battle): MatchView {
  const { bout = 1, finished = [] } = battle.match ?? {}
  const { winner } = finished.at(-1) ?? {}
  return { bout, score: scoreOf(finished), ended: hasBoutEnded(battle) ? { ...(winner && { winner }) } : undefined }
}

function viewWeapon(weapon: Weapon): WeaponView {
  return { name: weapon.name, length: weapon.length, shield: isShield(weapon) }
}

function viewFighter(battle: Battle, fighter: Fighter) {
  const { name, side, size } = fighter.sheet
  const weapons = weaponsOf(fighter)
  const lostWeapons = fighter.sheet.weapons.filter((weapon) => !weapons.includes(weapon))
  const lostParts = PARTS.filter((part) => hasLost(fighter, part))
  const ground = groundOf(battle, fighter)
  return {
    id: fighter.id,
    name,
    side,
    size,
    status: statusOf(fighter),
    weapons: weapons.map(viewWeapon),
    lostWeapons: lostWeapons.length > 0 ? lostWeapons.map(viewWeapon) : undefined,
    ground,
    behind: ground && behind(battle.settings, side),
    busy: fighter.busy,
    lostParts: lostParts.length > 0 ? lostParts : undefined,
  }
}

function barsOf({ sheet, guard, bodyPoints }: Fighter) {
  return { guard: { now: guard, full: fullGuard(sheet) }, bodyPoints: { now: bodyPoints, full: sheet.bodyPoints } }
}

function numbersOf(battle: Battle, fighter: Fighter) {
  const { sheet, modifiers, dropped, ground, used } = fighter
  const partBars = () =>
    PARTS.map((part) => [part, { now: partLeft(fighter, part), full: pointsOf(part, sheet.bodyPoints) }])
  const parts = battle.settings.bodyParts === 'on' || fighter.partDamage ? Object.fromEntries(partBars()) : undefined
  return { ...barsOf(fighter), known: { sheet, modifiers, dropped, ground, used, parts } }
}

function roughly(fighter: Fighter) {
  const { guard, bodyPoints } = barsOf(fighter)
  return { guard: inFifths(guard), bodyPoints: inFifths(bodyPoints) }
}

function freedomsIn(battle: Battle): Map<FighterId, Freedom> {
  const posts = new Map(thirdMen(battle).map(({ fighter, subFight }) => [fighter.id, subFight.id]))
  return new Map(
    freeFighters(battle).map(({ id, clock, joining, post }) => {
      const subFight = posts.get(id)
      return [
        id,
        {
          clock,
          joining: joining?.opponent,
          post: subFight ? { subFight, distance: post?.distance ?? 'free' } : undefined,
        },
      ]
    }),
  )
}

function viewSubFight(battle: Battle, subFight: SubFight, place: number, knows: Sight): SubFightView {
  const { id, round, stage } = subFight
  const pairs = subFight.pairs.map((pair) => viewPair(battle, pair, knows))
  // A finished sub-fight shows the round that ended it, not the one that will never be played.
  if (!isLive(battle, subFight)) return { id, place, round: Math.max(1, round - 1), stage: 'over', pairs }
  return { id, place, round, stage: stage === 'cards' ? 'cards' : 'blows', pairs }
}

function viewPair(battle: Battle, pair: Pair, knows: Sight): PairView {
  const { between, distance, heldLead, phase } = pair
  // The one that was named may have been lost since.
  const weapons = both(between, (id) => namedWeapon(battle, pair, id).name)
  const lead = 'lead' in phase ? phase.lead : undefined
  const action = 'action' in phase ? phase.action : undefined
  const precision = 'action' in phase && knows(phase.lead) ? phase.precision : undefined
  return { between, distance, weapons, heldLead, lead, action, precision }
}

function byId<T extends { readonly id: string }>(items: readonly T[]): Record<string, T> {
  return Object.fromEntries(items.map((item) => [item.id, item]))
}
