import { askChoice, askDie, asking, atOnce, type Choice, chosen, type Decision } from '../../engine/prompts/decision'
import type { ChoiceField } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import { everyone, fighterIn, foesOf, targetOf } from '../../melee/melee'
import { byRank, tiedAmong } from '../../melee/rank'
import { askTotal } from '../../melee/total'
import type { Combat, Fighter, Happening, Turn } from '../fight/schemas'
import { ACTIONS, type Action } from '../options'
import { hitPointsLeft, STABILISES_ON, singleAttacks } from '../sheet/numbers'
import { takeOpening } from './benefits'
import { D20, resolveBlow } from './blow'

type Next = Decision<Happening>

/** One thing at a time: a blow, then what a fantastic defence gives, then the rest of the turn, then the next turn. */
export function pending(combat: Combat): Next[] {
  const { blow, opening, turn } = combat
  if (blow) return [resolveBlow(combat, blow)]
  if (opening) return [takeOpening(combat, opening)]
  return [rollInitiative(combat) ?? (turn ? goOn(combat, turn) : nextTurn(combat))]
}

function nextTurn(combat: Combat): Next {
  const fighter = nextUp(combat)
  if (!fighter) return atOnce(...newRound(combat))
  return fighter.status === 'standing' ? chooseAction(combat, fighter) : bleed(combat, fighter)
}

/** F7: an opening that was made in the last round exposes for this one. */
function newRound(combat: Combat): Happening[] {
  const round = combat.round + 1
  const changes = everyone(combat).flatMap(({ id: fighter, conditions }): Happening[] => {
    if (conditions.opened) return [{ type: 'afflicted', fighter, condition: 'exposed', until: round }]
    return conditions.exposed ? [{ type: 'recovered', fighter, condition: 'exposed' }] : []
  })
  return [{ type: 'roundBegan', round }, ...changes]
}

/** F4: each round a 10% chance to stabilise, or lose 1. */
function bleed({ round }: Combat, { id }: Fighter): Next {
  const ask = askDie(id, { name: 'stabilise', dice: '1d100' })
  return asking(`stabilise ${round}`, [ask], ([face]) => [
    { type: 'bled', fighter: id, round, face, stable: face <= STABILISES_ON },
  ])
}

/** F4: 0 hit points leave one action a turn, and an attack then costs a point. */
export function isDisabled({ sheet }: Fighter): boolean {
  return hitPointsLeft(sheet) === 0
}

/** F2. F7: the staggered have one move or one standard action. One attack is such an action, and the rest is `other`. */
function actionsOf(fighter: Fighter): readonly Action[] {
  if (fighter.sheet.attacks.length === 0) return ['other']
  const hasOneAction = fighter.conditions.staggered || isDisabled(fighter)
  return ACTIONS.filter((action) => action !== 'full-attack' || !hasOneAction)
}

function targetField(combat: Combat, fighter: Fighter): ChoiceField {
  const usual = targetOf(combat, fighter) as FighterId
  return { kind: 'choice', name: 'target', options: foesOf(combat, fighter.id), default: usual, ofFighters: true }
}

function chooseAction(combat: Combat, fighter: Fighter): Next {
  const { id, sheet } = fighter
  const singles = singleAttacks(sheet.attacks)
  const names = singles.map(({ name }) => name)
  const options = actionsOf(fighter)
  const action: Choice<Action> = { kind: 'choice', name: 'action', options, default: options[0] as Action }
  const target = targetField(combat, fighter)
  const weapon: ChoiceField = { kind: 'choice', name: 'weapon', options: names, default: names[0] as string }

  return {
    key: `turn ${combat.round} ${id}`,
    opens: true,
    questions: [{ fighter: id, fields: [action, target, ...(names.length > 1 ? [weapon] : [])] }],
    decide([answer = {}]) {
      const taken = chosen(answer, action)
      const single = singles.filter(({ name }) => name === (chosen(answer, weapon) ?? weapon.default))
      const attacks = { attack: single, 'full-attack': sheet.attacks, other: [] }[taken]
      const fighting = attacks.length > 0
      const aimed = fighting ? chosen(answer, target) : undefined
      const strains = fighting && isDisabled(fighter)
      return [{ type: 'turnBegan', fighter: id, round: combat.round, action: taken, target: aimed, attacks, strains }]
    },
  }
}

/** What is left of a full attack goes to another foe when the first has fallen. */
function goOn(combat: Combat, turn: Turn): Next {
  const fighter = fighterIn(combat, turn.fighter)
  const [attack] = turn.attacks
  if (!attack || fighter.status !== 'standing') return atOnce(...endTurn(fighter, turn))

  const swing = (on: FighterId): Happening => ({ type: 'swung', by: fighter.id, on, with: attack, counter: false })
  const { default: usual, ...target } = targetField(combat, fighter)
  if (usual === fighter.target || target.options.length === 1) return atOnce(swing(usual as FighterId))
  return asking(`target ${combat.moves}`, [askChoice(fighter.id, target)], ([on]) => [swing(on)])
}

/** F7: the staggered and the shaken are so until their next turn has ended. */
function endTurn({ id: fighter, turns, conditions, status }: Fighter, { strains }: Turn): Happening[] {
  const ended = (['staggered', 'shaken'] as const).filter((condition) => turns >= (conditions[condition] ?? turns + 1))
  return [
    ...(strains && status === 'standing' ? [{ type: 'strained', fighter } as const] : []),
    ...ended.map((condition) => ({ type: 'recovered', fighter, condition }) as const),
    { type: 'turnEnded', fighter },
  ]
}

/** F4 */
export function isDying({ status, sheet, stableAt }: Fighter): boolean {
  const left = hitPointsLeft(sheet)
  return status === 'out' && left < 0 && left !== stableAt
}

/** F1: highest first. The dying keep their place, to bleed in it. */
export function turnOrder(combat: Combat): Fighter[] {
  return everyone(combat)
    .filter((fighter) => fighter.rank && (fighter.status === 'standing' || isDying(fighter)))
    .sort((one, other) => byRank(one.rank ?? [], other.rank ?? []))
}

/** F7: one whose initiative has changed gets no second turn in the round. */
export function nextUp(combat: Combat): Fighter | undefined {
  return turnOrder(combat).find(({ lastRound }) => lastRound < combat.round)
}

/** F1: d20 + bonus, rolled once. Ties go to the higher bonus, and then to a new roll. */
function rollInitiative(combat: Combat): Decision<Happening> | undefined {
  const newcomers = everyone(combat).filter(({ rank, status }) => !rank && status === 'standing')
  const rolling = newcomers.length > 0 ? newcomers : tiedAmong(turnOrder(combat))
  if (rolling.length === 0) return undefined
  const asks = rolling.map(({ id, sheet }) =>
    askTotal(id, { name: 'initiative', dice: D20 }, { initiative: sheet.initiative }),
  )
  return asking(`initiative ${combat.moves}`, asks, (rolls) =>
    rolls.map((roll, at) => {
      const { rank, sheet } = rolling[at] as Fighter
      return {
        type: 'ranked',
        roll,
        rank: rank ? [...rank, roll.total] : [roll.total, sheet.initiative],
        again: !!rank,
      }
    }),
  )
}
