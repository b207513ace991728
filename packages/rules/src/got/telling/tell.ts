import type { Line } from '../../engine/words'
import { isMeleeEvent, type MeleeRedacted } from '../../melee/events'
import { tellOfMelee } from '../../melee/telling/tell'
import { BANDS, isStray } from '../play/bands'
import type { Redacted } from '../views/redaction'
import { doomText, happensText, namesOf, numberText, sumsOf, type Teller } from './post'

const MOST_NAMED = 2

export function tell(event: Redacted | MeleeRedacted, voice: Teller): Line {
  if (isMeleeEvent(event)) return tellOfMelee(event, voice)
  if ('roll' in event) return tellOfRoll(event, voice)
  const { t, nameOf } = voice
  const name = nameOf(event.fighter)
  const about = [event.fighter]
  switch (event.type) {
    case 'lapsed':
      return { about, reason: t('told.lapsed', { name }) }
    case 'risked':
      return { about, reason: t(`told.risk.${event.risk}`, { name }), exchange: 'follows', rules: ['T8'] }
    case 'befell':
      return {
        about,
        reason: t(`melee.fell.${event.status}`, { name }),
        exchange: 'follows',
        weight: 'fall',
        rules: ['T10'],
      }
    case 'narrated': {
      const { text, outcome } = event.telling
      const reason = t(outcome ? 'told.chooses' : 'told.tells', { name })
      return { about, reason, ...(outcome && { result: `${t(`outcome.${outcome}`)}.` }), ...(text && { quote: text }) }
    }
    case 'inflicted': {
      const { by, fighter, verdict, text } = event
      const brief = t(verdict === 'written' ? 'brief.harm' : `brief.${verdict}`, { name })
      return {
        about: [...new Set([by, fighter])],
        reason: t(`harm.${verdict}`, { name }),
        result: text,
        brief,
        rules: ['T9'],
      }
    }
    case 'judged': {
      const reason = t(event.granted ? 'told.approved' : 'harm.refused', { name })
      const brief = t(event.granted ? 'brief.harm' : 'brief.refused', { name })
      return { about, reason, result: event.text, brief, rules: ['T9'] }
    }
    case 'harmed':
    case 'healed': {
      const reason = t(`told.${event.type}`, { name })
      return { about, reason, ...(event.text && { result: event.text, brief: reason }) }
    }
    case 'intended':
      return { about, reason: t(event.lethal ? 'told.lethal' : 'told.merciful', { name }), rules: ['T8'] }
  }
}

function tellOfRoll(event: Extract<Redacted, { roll: unknown }>, voice: Teller): Line {
  const { t, nameOf } = voice
  const { roll } = event
  const { number, fighter, opponents, face, band } = roll
  const about = [fighter, ...opponents]
  const name = nameOf(fighter)
  const doom = roll.doom ? [t(roll.doom === 'dead' ? 'brief.dead' : `doom.${roll.doom}`, { name })] : []
  if (event.type === 'doomed') {
    const [reason = '', result = ''] = doomText(voice, roll)
    const dice = [{ fighter, face: roll.death ?? 0, failed: roll.doom === 'dead' }]
    return {
      about,
      reason,
      result,
      brief: doom.join(''),
      exchange: 'follows',
      weight: 'harm',
      dice,
      rules: ['T7', 'T8'],
    }
  }

  const values = {
    name,
    total: roll.total === undefined ? t('told.veiled', { face }) : numberText(roll.total),
  }
  const outcome = { name, others: namesOf(voice, opponents), count: opponents.length, band: t(`band.${band}`) }
  const told = {
    about,
    brief: [t(opponents.length > MOST_NAMED ? 'brief.crowd' : 'brief.rolled', outcome), ...doom].join(' '),
    weight: 'harm' as const,
    result: [`${t(`band.${band}`)}.`, happensText(voice, roll), ...doomText(voice, roll)].join(' '),
    dice: [{ fighter, face, failed: BANDS.indexOf(band) < BANDS.indexOf('even') }],
    sums: sumsOf(voice, roll),
  }
  if (event.type === 'corrected') {
    const reason = t('told.corrected', { ...values, number, was: t(`band.${event.was}`) })
    return { ...told, reason, brief: `${t('melee.declared')} ${told.brief}`, rules: ['T5', 'T7'] }
  }
  return {
    ...told,
    heading: t('post', { number }),
    exchange: 'opens',
    reason: t('told.rolled', { ...values, others: namesOf(voice, opponents) }),
    rules: [...(opponents.length > 1 ? ['T2'] : []), 'T3', 'T4', 'T6', 'T7', ...(isStray(roll) ? ['T8'] : [])],
  }
}
