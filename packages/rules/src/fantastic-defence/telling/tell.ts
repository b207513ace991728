import type { Line, Values, Voice } from '../../engine/words'
import { isMeleeEvent, type MeleeRedacted } from '../../melee/events'
import { dieOf, explain, sightOf, tellOfMelee } from '../../melee/telling/tell'
import { natural, type SeenTotal } from '../../melee/total'
import { TO_INDIFFERENT } from '../sheet/numbers'
import type { Redacted } from '../views/redaction'
import type { Words } from './english'

type Between = Extract<Redacted, { by: string }>

export function tell(event: Redacted | MeleeRedacted, voice: Voice<Words>): Line {
  if (isMeleeEvent(event)) return tellOfMelee(event, voice)
  if ('by' in event) return { about: [event.by, event.on], exchange: 'follows', ...tellBetween(event, voice) }
  const { t, nameOf } = voice
  if (event.type === 'roundBegan') return { heading: t('round', event), reason: t('told.roundBegan'), minor: true }

  const fighter = event.type === 'ranked' ? event.roll.fighter : event.fighter
  const name = nameOf(fighter)
  const about = [fighter]
  switch (event.type) {
    case 'ranked': {
      const reason = t(event.again ? 'told.rankedAgain' : 'told.ranked', { name, count: event.count })
      return { about, reason, dice: [dieOf(event.roll, false)], sums: [explain(voice, event.roll)], rules: ['F1'] }
    }
    case 'reordered':
    case 'outpaced':
      return { about, reason: t(`told.${event.type}`, { name, count: event.count }) }
    case 'turnBegan': {
      const { target = fighter, action, round } = event
      return {
        heading: t('round', { round }),
        about: [...new Set([fighter, target])],
        reason: t(`told.action.${action}`, { name, other: nameOf(target) }),
        rules: ['F2'],
        exchange: 'opens',
        minor: action !== 'other',
      }
    }
    case 'strained':
    case 'tended':
      return { about, reason: t(`told.${event.type}`, { name }), rules: ['F4'] }
    case 'bled': {
      const result = t(event.stable ? 'told.stable' : 'told.bleeds', { name })
      return {
        heading: t('round', { round: event.round }),
        about,
        reason: t('told.bled', { name, face: event.face }),
        result,
        brief: t(event.stable ? 'brief.stable' : 'brief.bleeds', { name }),
        exchange: 'opens',
        weight: 'harm',
        rules: ['F4'],
      }
    }
    case 'afflicted':
    case 'recovered':
      return { about, reason: t(`told.${event.type}.${event.condition}`, { name }), rules: ['F7'] }
  }
}

function tellBetween(event: Between, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const asStriker = { name: nameOf(event.by), other: nameOf(event.on) }
  const asDefender = { name: nameOf(event.on), other: nameOf(event.by) }
  const sums = (...rolls: (SeenTotal | undefined)[]) => rolls.flatMap((roll) => (roll ? explain(voice, roll) : []))
  const compared = (
    key: 'defended' | 'again' | 'contested',
    names: Values,
    own: SeenTotal,
    against: Pick<SeenTotal, 'total'>,
  ) => t(`told.${key}.${sightOf(own, against)}`, { ...names, own: own.total ?? '', against: against.total ?? '' })

  switch (event.type) {
    case 'attacked': {
      const { attack, weapon, fumbled } = event
      return {
        reason: t(attack.total === undefined ? 'told.attackedVeiled' : 'told.attacked', {
          ...asStriker,
          weapon,
          attack: attack.total ?? '',
        }),
        brief: t(fumbled ? 'melee.misses' : 'melee.attacks', asStriker),
        exchange: 'strikes',
        weight: fumbled ? 'blow' : 'call',
        ...(fumbled && { result: t('told.fumbled') }),
        dice: [dieOf(attack, fumbled)],
        sums: sums(attack),
        rules: ['F3'],
      }
    }
    case 'defended': {
      const { attack, defence, result } = event
      const isHit = result === 'hit' || result === 'threat'
      return {
        reason: compared('defended', asDefender, defence, attack),
        result: t(isHit && natural(attack) === 20 ? 'told.hitByTwenty' : `told.${result}`, asDefender),
        brief: t(result === 'twenty' ? 'brief.twenty' : isHit ? 'melee.hits' : 'melee.misses', asStriker),
        weight: 'blow',
        dice: [dieOf(defence, isHit)],
        sums: sums(attack, defence),
        rules: result === 'twenty' ? ['F5', 'F6'] : ['F3', 'F5'],
      }
    }
    case 'confirmed': {
      const { attack, second, result } = event
      return {
        reason: compared('again', asDefender, second, attack),
        result: t(`told.${result}`),
        brief: t(result === 'half' ? 'melee.hits' : `brief.${result}`, asStriker),
        weight: 'blow',
        dice: [dieOf(second, result !== 'fantastic')],
        sums: sums(attack, second),
        rules: ['F6'],
      }
    }
    case 'threatened': {
      const { defence, second, critical } = event
      return {
        reason: compared('again', asStriker, second, defence),
        result: t(critical ? 'told.critical' : 'told.ordinary'),
        brief: t(critical ? 'brief.critical' : 'melee.hits', asStriker),
        weight: 'blow',
        dice: [dieOf(second, !critical)],
        sums: sums(second, defence),
        rules: ['F3'],
      }
    }
    case 'damaged':
      return {
        reason: t(`told.damage.${event.kind}`, { ...asStriker, total: event.roll.total }),
        result: t('told.loses', { ...asStriker, count: event.points }),
        brief: t('brief.damaged', { ...asStriker, count: event.points }),
        weight: 'harm',
        sums: sums(event.roll),
        rules: [event.kind === 'half' ? 'F6' : 'F3'],
      }
    case 'benefitTaken':
      return { reason: t(`told.benefit.${event.benefit}`, asStriker), exchange: 'opens', weight: 'call', rules: ['F7'] }
    case 'contested': {
      const { roll, against, result, benefit } = event
      return {
        reason: compared('contested', asStriker, roll, against ?? { total: TO_INDIFFERENT }),
        result: t(benefit === 'diplomacy' && result === 'won' ? 'told.indifferent' : `told.${result}`, asStriker),
        brief: t(benefit === 'diplomacy' && result === 'won' ? 'told.indifferent' : `brief.${result}`, asStriker),
        weight: 'blow',
        dice: [dieOf(roll, result === 'lost'), ...(against ? [dieOf(against, result === 'won')] : [])],
        sums: sums(roll, against),
        rules: ['F7'],
      }
    }
  }
}
