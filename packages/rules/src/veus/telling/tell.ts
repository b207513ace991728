import type { Line, Voice } from '../../engine/words'
import { isMeleeEvent, type MeleeRedacted } from '../../melee/events'
import { explain, tellOfMelee } from '../../melee/telling/tell'
import { natural } from '../../melee/total'
import { isPart } from '../options'
import { VITALS } from '../sheet/body'
import type { Redacted, SeenTrial } from '../views/redaction'
import type { Words } from './english'
import { explainNeeds, explainValues, rollText, weaponName } from './sums'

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

function dieOfTrial({ fighter, face, passed }: SeenTrial): NonNullable<Line['dice']> {
  return [{ fighter, face, failed: !passed }]
}

const when = (holds: unknown, rule: string) => (holds ? [rule] : [])

function tellOfBlow(event: Extract<Redacted, { by: string }>, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const names = { name: nameOf(event.by), other: nameOf(event.on) }
  switch (event.type) {
    case 'swung':
      return {
        reason: t('told.swung', { ...names, weapon: weaponName(t, event.weapon) }),
        exchange: 'opens',
        rules: ['V5'],
        minor: true,
      }
    case 'attacked': {
      const { kind, aim, distance, trial } = event
      const values = { ...names, blow: t(`told.blow.${kind}`), roll: rollText(t, trial) }
      return {
        reason: isPart(aim)
          ? t('told.attacked.part', { ...values, part: t(`thePart.${aim}`) })
          : t(`told.attacked.${aim}`, values),
        result: t(trial.passed ? 'told.onTarget' : 'told.missed'),
        brief: t(trial.passed ? 'melee.attacks' : 'melee.misses', names),
        weight: trial.passed ? 'call' : 'blow',
        dice: dieOfTrial(trial),
        sums: [explainValues(voice, event.type, distance, trial), explainNeeds(voice, 'skill', trial)],
        rules: ['V1', 'V3', ...when(aim !== 'any', 'V12')],
      }
    }
    case 'defended': {
      const { kind, distance, trial } = event
      return {
        reason: t('told.defended', { ...names, roll: rollText(t, trial) }),
        result: t(trial.passed ? 'told.stopped' : 'told.hits'),
        brief: t(trial.passed ? 'brief.stopped' : 'melee.hits', names),
        weight: 'blow',
        dice: dieOfTrial(trial),
        sums: [explainValues(voice, event.type, distance, trial), explainNeeds(voice, 'skill', trial)],
        rules: ['V3', 'V6', ...when(kind !== 'normal', 'V7'), ...when(trial.known?.terms.stunned, 'V13')],
      }
    }
    case 'located': {
      const { area, face, part } = event
      const reason = t(`told.located.${area}`, { ...names, face, part: t(`thePart.${part}`) })
      return { reason, rules: ['V11'], minor: true }
    }
    case 'damaged': {
      const { part, roll, weak, points, spent, wasSpent } = event
      const useless =
        (spent || wasSpent) && !VITALS.includes(part) ? [t(spent ? 'told.useless' : 'told.wasUseless')] : []
      return {
        reason: t('told.damaged', { ...names, part: t(`thePart.${part}`) }),
        result: [t('told.points', { count: points }), ...useless].join(' '),
        brief: [t('brief.damaged', { ...names, part: t(`thePart.${part}`), count: points }), ...useless].join(' '),
        weight: 'harm',
        sums: [explain(voice, roll), ...(weak ? [t('sum.weak', names)] : [])],
        rules: [...when(Object.keys(roll.terms).length, 'V7'), 'V9', ...when(weak, 'V10'), 'V11'],
      }
    }
  }
}
