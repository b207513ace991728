import { type Draw, oneOf } from '@holmgang/dice'
import { legalAnswer } from '../../engine/prompts/choosing'
import { type Answer, type ChoiceField, type Field, fieldKey, type Question } from '../../engine/prompts/prompt'
import { type Battle, fighterIn, isBetween, type SubFight, subFightWith } from '../battle/battle'
import type { Fighter } from '../battle/fighter'
import { keepsCardsOf, shownBy } from '../battle/shown'
import { pilot, wishes } from '../pilot'
import { CARDS, type Card, READS } from '../round/choices'
import { groundOf } from '../round/ground'
import { partFor, shotFor } from './aim'
import { forecastOf } from './habits'
import { type Foresight, handFor } from './hand'
import { actionFor, reactionFor } from './plan'

/**
 * Two who keep backing out to refill their Guard can make a fight very long.
 * So after this round more and more choices are left to `fierce`, and from three times as late, all of them.
 */
const LAST_CALM_ROUND = 150

/** The `adept` autopilot plays the sound mix, whatever the foe has shown. */
export function adept(battle: Battle, question: Question, draw: Draw): Answer {
  return answerWith(() => [], battle, question, draw)
}

/** The `master` autopilot leans from the sound mix as far as the foe's revealed cards show a habit. */
export function master(battle: Battle, question: Question, draw: Draw): Answer {
  return answerWith(foreseeHabit, battle, question, draw)
}

export const foreseeHabit: Foresight = ({ battle, pair }, id) => {
  // Only cards that are being kept now say what the foe played last.
  if (!keepsCardsOf(battle, pair.between, id)) return []
  const foe = fighterIn(battle, id)
  return forecastOf(foe, { distance: pair.distance, cornered: groundOf(battle, foe)?.now === 0 })
}

/** The answer follows from the battle as it stands, and the draw. */
function answerWith(foresee: Foresight, battle: Battle, question: Question, draw: Draw): Answer {
  const { fighter: id, fields } = question
  const subFight = subFightWith(battle, id)
  const overdue = (subFight?.round ?? 0) - LAST_CALM_ROUND
  if (overdue > 0 && draw(2 * LAST_CALM_ROUND) <= overdue) return pilot('fierce', battle, question, draw)

  const planned = planFor(battle, subFight, question, foresee, draw)
  const isPlanned = (field: Field) => fieldKey(field) in planned
  // G25: the planned cards go first, so that no other has used up the Advance or the Holds.
  return legalAnswer([...fields.filter(isPlanned), ...fields.filter((field) => !isPlanned(field))], (field) =>
    isPlanned(field) ? [planned[fieldKey(field)]] : wishes('steady', battle, fighterIn(battle, id), field, draw),
  )
}

function planFor(
  battle: Battle,
  subFight: SubFight | undefined,
  question: Question,
  foresee: Foresight,
  draw: Draw,
): Answer {
  const { fighter: id, fields } = question
  const field = fields[0] as ChoiceField
  if (field.name === 'target') return shotFor(battle, id, field)
  if (!subFight || field.name === 'nerve') return {}
  if (field.name === 'part') return { [fieldKey(field)]: partFor(battle, subFight, id, field) }

  const pair = subFight.pairs.find((each) => isBetween(each, [id, field.toward ?? id]))
  if (pair?.phase.at === 'action') return { [fieldKey(field)]: actionFor({ battle, subFight, pair }, id) }
  if (pair?.phase.at === 'reaction')
    return { [fieldKey(field)]: reactionFor({ battle, subFight, pair }, id, pair.phase.action) }
  return handFor(battle, subFight, question, foresee, draw)
}

/** One card in this many is any card, so that a habit has to be noticed and cannot just be counted on. */
const WHIM = 4

/** The `novice` autopilot: `steady`, but for its whims, and for playing a card again until it is read. */
export function novice(battle: Battle, { fighter: id, fields }: Question, draw: Draw): Answer {
  const fighter = fighterIn(battle, id)
  return legalAnswer(fields, (field) => [
    ...(field.name === 'card' ? [fancied(battle, fighter, draw)] : []),
    ...wishes('steady', battle, fighter, field, draw),
  ])
}

function fancied({ settings }: Battle, fighter: Fighter, draw: Draw): Card | undefined {
  if (draw(WHIM) === 1) return oneOf(CARDS, draw)
  const last = settings.reads === 'on' ? shownBy(fighter).at(-1) : undefined
  return last && READS[last.against] !== last.card ? last.card : undefined
}
