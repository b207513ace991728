import type { Line, Voice } from '../../engine/words'
import { isMeleeEvent, type MeleeRedacted } from '../../melee/events'
import { explain, tellOfMelee } from '../../melee/telling/tell'
import { natural } from '../../melee/total'
import type { Redacted } from '../redaction'
import { dieOfTrial, tellOfBlow } from './blows'
import type { Words } from './english'
import { explainNeeds, rollText } from './sums'

export function tell(event: Redacted | MeleeRedacted, voice: Voice<Words>): Line {
  if (isMeleeEvent(event)) return tellOfMelee(event, voice)
  const heading = 'round' in event && { heading: voice.t('round', { round: event.round }) }
  if ('by' in event)
    return { ...heading, about: [event.by, event.on], exchange: 'follows', ...tellOfBlow(event, voice) }
  if ('pair' in event) return { ...heading, about: event.pair, rules: ['V4'], ...tellOfRange(event, voice) }
  if (event.type === 'ranked') return { ...heading, awaited: true, ...tellOfInitiative(event, voice) }
  return { rules: ['V13'], ...tellOfStun(event, voice) }
}

/** It is about nobody, since it is rolled straight after a round's last blow and must not push that off the screen. */
function tellOfInitiative({ rolls, again }: Extract<Redacted, { type: 'ranked' }>, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const counts = rolls.map((roll) => `${nameOf(roll.fighter)} ${roll.total ?? `${natural(roll)} + ?`}`)
  return {
    reason: t(again ? 'told.rankedAgain' : 'told.ranked', { counts: counts.join(', ') }),
    sums: rolls.map((roll) => explain(voice, roll)),
    rules: rolls.some(({ terms }) => terms?.weak) ? ['V5', 'V10'] : ['V5'],
  }
}

function tellOfRange(event: Extract<Redacted, { pair: unknown }>, { t, nameOf }: Voice<Words>): Line {
  const { pair, to } = event
  const values = { name: nameOf(pair[0]), other: nameOf(pair[1]), distance: t(`distance.${to}`) }
  if (event.type === 'placed') return { reason: t('told.placed', values) }
  const [card, otherCard] = event.cards
  return {
    reason: t('told.revealed', { ...values, card: t(`card.${card}`), otherCard: t(`card.${otherCard}`) }),
    result: t(event.from === to ? 'told.stays' : `told.moved.${to}`, values),
    brief: t('brief.range', values),
    awaited: true,
    exchange: 'opens',
    weight: 'step',
  }
}

function tellOfStun(event: Extract<Redacted, { fighter: string } | { type: 'endured' }>, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const fighter = event.type === 'endured' ? event.trial.fighter : event.fighter
  const [about, name] = [[fighter], nameOf(fighter)]
  switch (event.type) {
    case 'threatened':
      if (event.cause === 'gm') return { about, reason: t('told.threatened.gm', { name }) }
      return { about, reason: t('told.threatened.blow', { name }), exchange: 'follows', minor: true }
    case 'endured': {
      const { trial } = event
      return {
        about,
        reason: t('told.endured', { name, roll: rollText(t, trial) }),
        result: t(trial.passed ? 'told.steady' : 'told.stunned', { name }),
        brief: t(trial.passed ? 'told.unstunned' : 'brief.stunned', { name }),
        exchange: 'follows',
        weight: trial.passed ? 'blow' : 'harm',
        dice: dieOfTrial(trial),
        sums: [explainNeeds(voice, 'toughness', trial)],
      }
    }
    case 'stunRuled':
      return {
        about,
        reason: t('melee.declared'),
        result: t(event.stunned ? 'told.stunned' : 'told.unstunned', { name }),
      }
    case 'attackLost':
      return {
        about,
        reason: t('told.attackLost', { name }),
        result: t('told.recovers'),
        brief: t('told.attackLost', { name }),
        exchange: 'opens',
        weight: 'blow',
      }
  }
}
