import type { Draw } from '@holmgang/dice'
import { legalAnswer } from '../../engine/prompts/choosing'
import type { Answer, Question } from '../../engine/prompts/prompt'
import { type Battle, fighterIn } from '../battle/battle'
import type { Fighter } from '../battle/fighter'
import { shownBy } from '../battle/shown'
import { wishes } from '../pilot'
import { CARDS, type Card, READS } from '../round/choices'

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
  if (draw(WHIM) === 1) return CARDS[draw(CARDS.length) - 1]
  const last = settings.reads === 'on' ? shownBy(fighter).at(-1) : undefined
  return last && READS[last.against] !== last.card ? last.card : undefined
}
