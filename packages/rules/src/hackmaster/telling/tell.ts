import type { Line, Voice } from '../../engine/words'
import { isMeleeEvent, type MeleeRedacted } from '../../melee/events'
import { dieOf, explain, tellOfMelee } from '../../melee/telling/tell'
import type { Redacted, RedactedBy } from '../redaction'
import { tellAttack, tellDamage, tellDefence } from './blows'
import type { Words } from './english'

export function tell(event: Redacted | MeleeRedacted, voice: Voice<Words>): Line {
  if (isMeleeEvent(event)) return tellOfMelee(event, voice)
  if ('by' in event) return { about: [event.by, event.on], ...tellBetween(event, voice) }
  if (event.type !== 'started') return { about: [event.fighter], rules: ['H1'], ...tellOfTime(event, voice) }

  const { roll, second } = event
  const reason = voice.t('told.started', { name: voice.nameOf(roll.fighter), second })
  return { about: [roll.fighter], reason, dice: [dieOf(roll, false)], sums: [explain(voice, roll)], rules: ['H2'] }
}

export function feet(t: Voice<Words>['t'], reach: number): string {
  return String(reach).replace('.', t('decimalSign'))
}

function tellBetween(event: Extract<Redacted, { by: string }>, voice: Voice<Words>): Line {
  if (event.type === 'attacked') return tellAttack(event, voice)
  if (event.type === 'defended') return tellDefence(event, voice)
  if (event.type === 'damaged') return tellDamage(event, voice)

  const { t, nameOf } = voice
  const { by, on, opening, nextBlow, reach } = event
  const reason = t(`told.engaged.${opening}`, { name: nameOf(by), other: nameOf(on), second: nextBlow })
  if (opening === 'count') return { reason, rules: ['H3'] }
  return { reason, sums: [t('told.reach', { own: feet(t, reach[0]), theirs: feet(t, reach[1]) })], rules: ['H2'] }
}

function tellOfTime(event: Extract<Redacted, { fighter: string }>, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const name = nameOf(event.fighter)
  switch (event.type) {
    case 'stopCalled':
    case 'stopped': {
      const { second } = event
      const reason = t(`told.${event.type}`, { name, second })
      // A stop is called ahead of its second.
      return event.type === 'stopped' ? { heading: t('second', { second }), reason } : { reason }
    }
    case 'stopCalledOff':
      return { reason: t('told.stopCalledOff', { name }) }
    case 'acted':
      return { reason: actionText(event, voice) }
    case 'busied': {
      const { seconds, busy, nextBlow } = event
      const reason = `${t('told.busy', { name, count: seconds })}${busy.label ? ` (${busy.label})` : ''}.`
      return { reason, ...(nextBlow !== undefined && { result: t('told.nextBlow', { second: nextBlow }) }) }
    }
    case 'rescheduled':
      return { reason: t('told.rescheduled', { name, second: event.nextBlow }) }
  }
}

function actionText({ fighter, action, target, weapon }: RedactedBy<'acted'>, { t, nameOf }: Voice<Words>): string {
  const name = nameOf(fighter)
  const changes = [
    ...(weapon ? [t('told.weapon', { name, weapon })] : []),
    ...(target ? [t('told.target', { name, other: nameOf(target) })] : []),
  ]
  const goesWithoutSaying = action === 'go-on' && changes.length > 0
  return [...(goesWithoutSaying ? [] : [t(`told.action.${action}`, { name })]), ...changes].join(' ')
}
