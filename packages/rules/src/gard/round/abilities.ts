// G42–G45: spells, potions and the like. These rules are ours, and not the author's.
import { asking, askRoll, atOnce, type Choice, type Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { applyAll } from '../apply/apply'
import { type Battle, fighterIn, fightersOf, fightingPairs, type Hit, type SubFight, type Use } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { type Fighter, isOut, missing } from '../battle/fighter'
import { resumed } from '../battle/time'
import { type Ability, barHealedBy, usesLeft } from '../sheet/ability'
import { NO_ABILITY, optionFor, partsOf } from './choices'
import { thrown } from './damage'
import type { SkillRoll } from './rolls'
import { abilityTrial, askTrial } from './trials'

export function usableBy({ sheet, used }: Fighter): Ability[] {
  return sheet.abilities?.filter((ability) => usesLeft(ability, used) > 0) ?? []
}

export function abilityOf(battle: Battle, { by, ability }: Pick<Use, 'by' | 'ability'>): Ability | undefined {
  return fighterIn(battle, by).sheet.abilities?.find(({ name }) => name === ability)
}

/** G42: a free fighter can go to an ally anywhere. All the rest must be in the user's sub-fight. */
function withinReach(battle: Battle, subFight: SubFight, user: Fighter, { reach, effect }: Ability): FighterId[] {
  if (reach === 'self') return [user.id]
  const fighting = fightersOf(fightingPairs(battle, subFight))
  const canGoTo = fighting.includes(user.id) ? fightersOf(subFight.pairs) : Object.keys(battle.fighters)
  const near = [user.id, ...(reach === 'ally' ? canGoTo : fighting)]
  const isForFriends = reach === 'ally' || reach === 'allies'
  return [...new Set(near)].filter((id) => {
    const other = fighterIn(battle, id)
    // G44: healing can raise one whom wounds have put out, but it undoes no other fate, such as a fall over an edge.
    const canBeReached = effect === 'heal' ? !other.fate : !isOut(other)
    return canBeReached && (other.sheet.side === user.sheet.side) === isForFriends
  })
}

const isForOne = ({ reach }: Ability) => reach === 'ally' || reach === 'enemy'

/** G43: each ability with each whom it could be used on. "Press on" never uses one again. */
export function abilityField(battle: Battle, subFight: SubFight, user: Fighter): Choice<string> | undefined {
  if (!user.sheet.abilities) return undefined
  const options = usableBy(user).flatMap((ability) => {
    const reached = withinReach(battle, subFight, user, ability)
    if (isForOne(ability)) return reached.map((on) => optionFor(ability.name, on))
    return reached.length > 0 ? [optionFor(ability.name)] : []
  })
  if (options.length === 0) return undefined
  return { kind: 'choice', name: 'ability', options: [...options, NO_ABILITY], default: NO_ABILITY, once: true }
}

/** The use that an option of that field stands for. */
export function useIn(battle: Battle, subFight: SubFight, by: FighterId, option: string): Use | undefined {
  const { ability: name, on } = partsOf(option)
  const ability = option === NO_ABILITY ? undefined : abilityOf(battle, { by, ability: name })
  return ability && { by, ability: name, on: on ? [on] : withinReach(battle, subFight, fighterIn(battle, by), ability) }
}

/** G43: a use takes effect once the cards are up, before the footwork. Those who have left its reach are spared. */
export function resolve(battle: Battle, subFight: SubFight, planned: Use): Decision<GardEvent> {
  const [user, ability] = [fighterIn(battle, planned.by), abilityOf(battle, planned)]
  const reached = ability && !isOut(user) ? withinReach(battle, subFight, user, ability) : []
  const use = { ...planned, on: planned.on.filter((id) => reached.includes(id)) }
  if (!ability || use.on.length === 0) return atOnce({ type: 'lapsed', use: planned })

  const key = `${subFight.id}/${subFight.round}/ability/${use.by}`
  if (planned.works) return healing(battle, key, use, ability)
  const asks =
    ability.roll === undefined ? [] : [askTrial(battle, abilityTrial(battle, use.by, ability.roll), 'attempt')]
  return asking(key, asks, (rolls) => attempted(use, ability, rolls))
}

/** G44: nobody defends against them, and none is perfect. */
export function hitsOf({ by, ability, on: targets }: Use): Hit[] {
  return targets.map((on) => ({ by, on, weapon: ability, perfect: false, order: 'first', ability: true }))
}

function attempted(use: Use, ability: Ability, rolls: readonly SkillRoll[]): GardEvent[] {
  const { effect, name, value = 0, on = 'all', rounds } = ability
  const works = rolls[0]?.grade !== 'failure'
  const hits = works && effect === 'damage' ? hitsOf(use) : []
  const heals = works && (effect === 'heal' || effect === 'guard')
  const used: GardEvent = { type: 'used', use: heals ? { ...use, works } : use, rolls, hits }
  const modifier = { name: 'ability', label: name, value, on, lasts: 'round', rounds } as const
  return works && effect === 'modifier' ? [used, { type: 'affected', use, modifier }] : [used]
}

/** G44: one roll serves for all who are healed. */
function healing(
  battle: Battle,
  key: string,
  use: Use,
  { effect, dice: notation = '0' }: Ability,
): Decision<GardEvent> {
  const track = barHealedBy(effect)
  const asked = askRoll(use.by, { kind: 'roll', name: 'healing', dice: notation }, (faces) => thrown(notation, faces))
  return asking(key, [asked], ([roll]) => {
    const gains = use.on.map((id) => ({
      fighter: id,
      points: Math.max(0, Math.min(roll.total, missing(fighterIn(battle, id), track))),
    }))
    const healed: GardEvent = { type: 'healed', use, track, dice: notation, roll, gains }
    return [healed, ...resumed(battle, applyAll(battle, [healed]))]
  })
}
