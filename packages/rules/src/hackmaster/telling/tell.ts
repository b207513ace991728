import type { Line, Voice } from '../../engine/words'
import { isMeleeEvent, type MeleeRedacted } from '../../melee/events'
import { dieOf, explain, sightOf, tellOfMelee } from '../../melee/telling/tell'
import { natural, rollOf, type SeenTotal } from '../../melee/total'
import { daysToHeal } from '../sheet/wounds'
import type { Redacted, RedactedBy } from '../views/redaction'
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

/** H12 */
const FLAGGED = [1, 19, 20]

function isFlagged(roll: SeenTotal): boolean {
  return FLAGGED.includes(natural(roll))
}

function flag({ t }: Voice<Words>, roll: SeenTotal): string[] {
  return isFlagged(roll) ? [t('told.natural', { face: natural(roll) })] : []
}

/** A veiled fighter's total is hidden, but anyone can add up the dice. */
function amount({ t }: Voice<Words>, roll: SeenTotal): string {
  return roll.total?.toString().replace('-', '−') ?? t('told.onTheDice', { roll: rollOf(roll).total })
}

/** The sums of some rolls, and the rules behind them, with H4 if a die penetrated. */
function reckoning(
  voice: Voice<Words>,
  rolls: readonly SeenTotal[],
  more: readonly string[],
  rules: readonly string[],
) {
  const penetrated = rolls.some((roll) => rollOf(roll).dice.some(({ faces }) => faces.length > 1))
  return {
    sums: [...rolls.map((roll) => explain(voice, roll)), ...(penetrated ? [voice.t('told.penetrated')] : []), ...more],
    rules: [...(penetrated ? ['H4'] : []), ...rules],
  }
}

function tellAttack(event: RedactedBy<'attacked'>, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const { by, on, second, weapon, attack, nextBlow } = event
  const [result] = flag(voice, attack)
  const names = { name: nameOf(by), other: nameOf(on) }
  return {
    heading: t('second', { second }),
    reason: t(attack.total === undefined ? 'told.attackedVeiled' : 'told.attacked', {
      ...names,
      weapon,
      attack: amount(voice, attack),
    }),
    brief: [t('melee.attacks', names), ...flag(voice, attack)].join(' '),
    exchange: 'opens',
    // H12: a flagged roll waits for the GM's eye, so no summary may leave it out.
    weight: result ? 'harm' : 'call',
    ...(result && { result }),
    dice: [dieOf(attack, false)],
    ...reckoning(voice, [attack], [t('told.nextBlow', { second: nextBlow })], ['H3', 'H5', ...(result ? ['H12'] : [])]),
  }
}

const BRIEFS = { body: 'melee.hits', shield: 'brief.shield', miss: 'melee.misses' } as const

function tellDefence(event: RedactedBy<'defended'>, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const { by, on, attack, defence, result, shielded, margin } = event
  const ahead = defence.total === undefined || attack.total === undefined ? -1 : defence.total - attack.total
  const metShield = shielded && result !== 'body'
  const why = [
    ...(ahead >= 0 ? [t(ahead === 0 ? 'told.tie' : 'told.ahead', { ahead })] : []),
    ...(metShield && margin ? [t('told.margin', { margin })] : []),
  ]
  const rules = ['H5', metShield ? 'H8' : 'H7', ...(isFlagged(defence) ? ['H12'] : [])]
  return {
    reason: t(`told.defended.${sightOf(defence, attack)}`, {
      name: nameOf(on),
      attack: amount(voice, attack),
      defence: amount(voice, defence),
    }),
    result: [t(`told.result.${result}`, { other: nameOf(by) }), ...flag(voice, defence)].join(' '),
    brief: [t(BRIEFS[result], { name: nameOf(by), other: nameOf(on) }), ...flag(voice, defence)].join(' '),
    exchange: 'follows',
    weight: isFlagged(defence) ? 'harm' : 'blow',
    dice: [dieOf(defence, result === 'body')],
    ...reckoning(voice, [attack, defence], why, rules),
  }
}

function tellDamage({ by, on, roll, soaked = {}, points }: RedactedBy<'damaged'>, voice: Voice<Words>): Line {
  const { t, nameOf } = voice
  const soaks = (['shield', 'armour'] as const).flatMap((what) =>
    soaked[what] ? t(`told.soak.${what}`, { points: soaked[what] }) : [],
  )
  const values = { name: nameOf(by), other: nameOf(on), damage: amount(voice, roll), points }
  const days = t('days', { count: daysToHeal({ points }) })
  return {
    reason:
      soaks.length > 0 ? t('told.soaked', { ...values, soaked: soaks.join(t('told.and')) }) : t('told.damaged', values),
    result: t(points > 0 ? 'told.wound' : 'told.unhurt', { ...values, days }),
    brief: t(points > 0 ? 'brief.wound' : 'brief.unhurt', values),
    exchange: 'follows',
    weight: 'harm',
    ...reckoning(voice, [roll], [], points > 0 ? ['H9', 'H11'] : ['H9']),
  }
}
