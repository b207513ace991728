// The coach knows a duel only as a viewer was shown it.
import { onceEach } from '../../engine/data/memo'
import { SIDES } from '../../engine/side'
import { apply } from '../apply/apply'
import { type Battle, type Bout, fighterIn, fightingPairs } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { type Fighter, fullGuard } from '../battle/fighter'
import { battleAsSeen } from '../odds/as-seen'
import { READ_COST } from '../round/choices'
import type { Matchup } from '../round/matchup'
import { DUELLISTS } from '../sheet/duellists'
import type { Sheet } from '../sheet/sheet'
import type { Weapon } from '../sheet/weapon'
import type { Redacted } from '../views/redaction'
import type { BattleView, FighterView, MatchView } from '../views/view'

/** A veiled fighter is taken to be as good as the other, with the size and the weapons that can be seen. */
export function duelAsSeen(view: BattleView): Battle {
  const battle = battleAsSeen(view)
  const seen = Object.values(view.fighters)
  const model = seen.find(({ known }) => known)?.known?.sheet ?? DUELLISTS.orm
  const fighters = seen.map((one) => (one.known ? fighterIn(battle, one.id) : guessed(battle, one, model)))
  return {
    ...battle,
    fighters: Object.fromEntries(fighters.map((one) => [one.id, one])),
    match: view.match && { bout: view.match.bout, finished: boutsOf(view.match) },
  }
}

function guessed(battle: Battle, { id, guard, bodyPoints }: FighterView, model: Sheet): Fighter {
  const outline = fighterIn(battle, id)
  const { name, side, size } = outline.sheet
  const armed = (weapon: Weapon): Weapon => {
    const like = model.weapons.find(({ length }) => length === weapon.length) ?? model.weapons[0] ?? weapon
    return { ...weapon, skill: like.skill, damage: like.damage }
  }
  const sheet = { ...model, name, side, size, look: undefined, weapons: outline.sheet.weapons.map(armed) }
  return {
    ...outline,
    sheet,
    guard: Math.round((fullGuard(sheet) * guard.now) / guard.full),
    bodyPoints: Math.ceil((sheet.bodyPoints * bodyPoints.now) / bodyPoints.full),
  }
}

/** The score does not say in which order the bouts went, or how long they were. */
function boutsOf({ bout, score, ended }: MatchView): Bout[] {
  const won = SIDES.flatMap((winner) => Array.from({ length: score[winner] }, () => ({ rounds: 0, winner })))
  return [...won, ...Array.from({ length: bout - (ended ? 0 : 1) - won.length }, () => ({ rounds: 0 }))]
}

/** Nothing, unless the two are facing each other. */
export const matchupIn = onceEach((battle: Battle): Matchup | undefined => {
  const subFight = Object.values(battle.subFights).find((each) => fightingPairs(battle, each).length > 0)
  const [pair] = subFight ? fightingPairs(battle, subFight) : []
  return subFight && pair && { battle, subFight, pair }
})

/** Follows a round as far as its last choice. What comes after that is read from the next view. */
export function after(battle: Battle, event: Redacted): Battle {
  switch (event.type) {
    case 'read':
      return apply(battle, { ...event, guard: event.guard ?? Math.min(READ_COST, fighterIn(battle, event.on).guard) })
    case 'revealed':
    case 'stepped':
    case 'moved':
    case 'refilled':
    case 'led':
    case 'acted':
      // A veil takes only the sums of their rolls, which change nothing.
      return apply(battle, event as GardEvent)
    default:
      return battle
  }
}
