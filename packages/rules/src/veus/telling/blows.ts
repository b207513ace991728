import type { Line, Voice } from '../../engine/words'
import { explain } from '../../melee/telling/tell'
import { VITALS } from '../body'
import { isPart } from '../choices'
import type { Redacted, SeenTrial } from '../redaction'
import type { Words } from './english'
import { explainNeeds, explainValues, rollText, weaponName } from './sums'

export function dieOfTrial({ fighter, face, passed }: SeenTrial): NonNullable<Line['dice']> {
  return [{ fighter, face, failed: !passed }]
}

const when = (holds: unknown, rule: string) => (holds ? [rule] : [])

export function tellOfBlow(event: Extract<Redacted, { by: string }>, voice: Voice<Words>): Line {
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
