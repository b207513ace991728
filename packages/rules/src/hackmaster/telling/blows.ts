import type { Line, Voice } from '../../engine/words'
import { dieOf, explain, sightOf } from '../../melee/telling/tell'
import { natural, rollOf, type SeenTotal } from '../../melee/total'
import type { RedactedBy } from '../redaction'
import { daysToHeal } from '../wounds'
import type { Words } from './english'

type Speaker = Voice<Words>

/** H12 */
const FLAGGED = [1, 19, 20]

export function isFlagged(roll: SeenTotal): boolean {
  return FLAGGED.includes(natural(roll))
}

function flag({ t }: Speaker, roll: SeenTotal): string[] {
  return isFlagged(roll) ? [t('told.natural', { face: natural(roll) })] : []
}

/** A veiled fighter's total is hidden, but anyone can add up the dice. */
function amount({ t }: Speaker, roll: SeenTotal): string {
  return roll.total?.toString().replace('-', '−') ?? t('told.onTheDice', { roll: rollOf(roll).total })
}

/** The sums of some rolls, and the rules behind them, with H4 if a die penetrated. */
function reckoning(voice: Speaker, rolls: readonly SeenTotal[], more: readonly string[], rules: readonly string[]) {
  const penetrated = rolls.some((roll) => rollOf(roll).dice.some(({ faces }) => faces.length > 1))
  return {
    sums: [...rolls.map((roll) => explain(voice, roll)), ...(penetrated ? [voice.t('told.penetrated')] : []), ...more],
    rules: [...(penetrated ? ['H4'] : []), ...rules],
  }
}

export function tellAttack(event: RedactedBy<'attacked'>, voice: Speaker): Line {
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

export function tellDefence(event: RedactedBy<'defended'>, voice: Speaker): Line {
  const { t, nameOf } = voice
  const { by, on, attack, defence, result, shielded, margin } = event
  const ahead = defence.total === undefined || attack.total === undefined ? -1 : defence.total - attack.total
  const isShieldsMatter = shielded && result !== 'body'
  const why = [
    ...(ahead >= 0 ? [t(ahead === 0 ? 'told.tie' : 'told.ahead', { ahead })] : []),
    ...(isShieldsMatter && margin ? [t('told.margin', { margin })] : []),
  ]
  const rules = ['H5', isShieldsMatter ? 'H8' : 'H7', ...(isFlagged(defence) ? ['H12'] : [])]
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

export function tellDamage({ by, on, roll, soaked = {}, points }: RedactedBy<'damaged'>, voice: Speaker): Line {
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
