import { diceText, type Line } from '../../engine/words'
import type { Blow, Blows, Exchanged, Located, Loosed, Struck } from '../battle/events'
import { partAt } from '../sheet/body'
import { type Loss, lossOf } from '../views/redaction'
import { type GardVoice, type Names, namesIn, opposed, weaponWord } from './voice'

type Sentence = Pick<Line, 'reason' | 'result' | 'brief'>

export function tellBlows(event: Exchanged, voice: GardVoice): Line {
  const { kind, pair, rolls, hits } = event
  const striker = rolls[0]?.fighter
  const names = namesIn(voice, pair, striker)
  if (!striker)
    return {
      reason: voice.t('tell.lull'),
      brief: voice.t('brief.lull', names),
      weight: 'step',
      rules: ['G17'],
      minor: true,
    }
  const sentence =
    kind === 'counter'
      ? againstAttack(event, names, voice)
      : againstDefence(event, names, kind === 'riposte' ? 'counter' : 'attack', voice)
  const rules = ['G17', 'G6', rolls.length > 1 ? 'G7' : 'G31', ...(hits.length > 1 ? ['G19'] : [])]
  return { brief: sentence.reason, ...sentence, weight: 'blow', ...opposed(voice, rolls, rules) }
}

export function tellShot(event: Loosed, voice: GardVoice): Line {
  const names = { name: voice.nameOf(event.shot.by), other: voice.nameOf(event.shot.on) }
  const sentence = againstDefence(event, names, 'shot', voice)
  return { brief: sentence.reason, ...sentence, weight: 'blow', ...opposed(voice, event.rolls, ['G30', 'G6']) }
}

function againstDefence(blows: Blows, names: Names, blow: 'attack' | 'counter' | 'shot', { t }: GardVoice): Sentence {
  const [attack, defence] = blows.rolls
  const [hit] = blows.hits
  const values = { ...names, blow: t(`blow.${blow}`) }
  if (hit) {
    return {
      reason: t(defence ? 'tell.beatsDefence' : 'tell.undefended', values),
      result: t(hit.perfect ? 'tell.perfectHit' : 'tell.hit'),
    }
  }
  if (attack?.grade === 'failure')
    return { reason: t('tell.goesWide', values), result: t('tell.miss'), brief: t('brief.goesWide', values) }
  return { reason: t(blows.matched ? 'tell.matched' : 'tell.parried', values), result: t('tell.noHit') }
}

function againstAttack(
  { rolls: [attack], hits: [hit, otherHit] }: Blows,
  names: Names,
  { t, nameOf }: GardVoice,
): Sentence {
  if (!hit) return { reason: t('tell.bothWide', names), result: t('tell.noHit') }
  if (!otherHit) {
    const reason = t(hit.by === attack?.fighter ? 'tell.onlyAttack' : 'tell.onlyCounter', names)
    return { reason, result: t(hit.perfect ? 'tell.perfectHit' : 'tell.hit') }
  }
  const first = hit.order === 'first' ? hit : otherHit
  const result = hit.order === otherHit.order ? t('tell.together') : t('tell.hitsFirst', { name: nameOf(first.by) })
  return { reason: t('tell.bothLand', names), result }
}

function termsOf({ hit, dice, damage: { total, faces } }: Blow, { t, nameOf }: GardVoice) {
  const names = { name: nameOf(hit.by), other: nameOf(hit.on) }
  const hits = t(hit.perfect ? 'brief.hitsPerfectly' : 'brief.hits', names)
  const values = { ...names, hits, weapon: weaponWord(t, hit.weapon), total }
  return { values, rolled: t('sum.damage', { dice: diceText(t, dice), faces: faces.join(', '), total }) }
}

export function tellDamage(event: Struck, voice: GardVoice): Line {
  const { t } = voice
  const { hit, damage, armour, bodyArmour, guard, bodyPoints } = event
  const { values, rolled } = termsOf(event, voice)
  const lost = lossOf(event)
  const losses = { ...values, guard, body: t('bodyPoints', { count: bodyPoints }) }
  return {
    reason: t(armour > 0 ? 'tell.doesLessArmour' : 'tell.does', { ...values, armour }),
    result: t(`tell.loses.${hit.perfect && lost === 'body' ? 'pastGuard' : lost}`, losses),
    brief: t(`brief.loses.${lost}`, losses),
    weight: 'harm',
    sums: [
      rolled,
      t('sum.armour', { total: damage.total, armour, through: Math.max(0, damage.total - armour) }),
      ...(bodyArmour ? [t('sum.bodyArmour', { armour: bodyArmour })] : []),
    ],
    rules: ['G20', 'G21', ...(bodyArmour ? ['G22'] : [])],
  }
}

/** Damage to a veiled fighter. */
export function tellHurt(event: Blow & { readonly lost: Loss }, voice: GardVoice): Line {
  const { t } = voice
  const { values, rolled } = termsOf(event, voice)
  return {
    reason: t('tell.does', values),
    result: t(`tell.hurt.${event.lost}`, values),
    brief: t(`brief.hurt.${event.lost}`, values),
    weight: 'harm',
    sums: [rolled, t('sum.armour', { total: values.total, armour: '?', through: '?' })],
    rules: ['G20', 'G21'],
  }
}

const LOSSES = {
  head: 'vital',
  chest: 'vital',
  stomach: 'vital',
  rightArm: 'arm',
  leftArm: 'arm',
  rightLeg: 'leg',
  leftLeg: 'leg',
} as const

export function tellLocation({ hit, face, part, disabled }: Located, { t, nameOf }: GardVoice): Line {
  const named = (which: Located['part']) => t(`part.${which}`).toLowerCase()
  const shifted = part !== partAt(face)
  return {
    reason: t('tell.located', { name: nameOf(hit.on), part: named(part) }),
    ...(disabled && { result: t(`tell.disabled.${LOSSES[part]}`), weight: 'harm' }),
    sums: [
      t('sum.location', { face, part: named(partAt(face)) }),
      ...(shifted ? [t('sum.shifted', { part: named(part) })] : []),
    ],
    rules: ['G35', 'G34', ...(shifted ? ['G36'] : [])],
  }
}
