import type { Line } from '../../engine/words'
import type { Both, Hit } from '../battle'
import type { Exchanged, Struck } from '../events'
import { type SkillRoll, winnerOf } from '../rolls'
import { type GardVoice, opposed, weaponWord } from './voice'

type Sentence = Pick<Line, 'reason' | 'result'>

export function tellBlows({ kind, rolls, hits }: Exchanged, voice: GardVoice): Line {
  if (!rolls) return { reason: voice.t('tell.lull'), rules: ['G17'], minor: true }
  const sentence = kind === 'counter' ? againstAttack(rolls, hits, voice) : againstDefence(kind, rolls, hits, voice)
  return { ...sentence, ...opposed(voice, rolls), rules: ['G17', 'G6', 'G7', ...(hits.length > 1 ? ['G19'] : [])] }
}

function againstDefence(
  kind: Exchanged['kind'],
  rolls: Both<SkillRoll>,
  [hit]: readonly Hit[],
  voice: GardVoice,
): Sentence {
  const { t, nameOf } = voice
  const [attack, defence] = rolls
  const values = {
    name: nameOf(attack.fighter),
    other: nameOf(defence.fighter),
    blow: t(`blow.${kind === 'riposte' ? 'counter' : 'attack'}`),
  }
  if (hit) return { reason: t('tell.beatsDefence', values), result: t(hit.perfect ? 'tell.perfectHit' : 'tell.hit') }
  if (attack.grade === 'failure') return { reason: t('tell.goesWide', values), result: t('tell.miss') }
  return { reason: t(winnerOf(rolls) ? 'tell.parried' : 'tell.matched', values), result: t('tell.noHit') }
}

function againstAttack([attack, counter]: Both<SkillRoll>, hits: readonly Hit[], { t, nameOf }: GardVoice): Sentence {
  const values = { name: nameOf(attack.fighter), other: nameOf(counter.fighter) }
  const [hit, otherHit] = hits
  if (!hit) return { reason: t('tell.bothWide', values), result: t('tell.noHit') }
  if (!otherHit) {
    const reason = t(hit.by === attack.fighter ? 'tell.onlyAttack' : 'tell.onlyCounter', values)
    return { reason, result: t(hit.perfect ? 'tell.perfectHit' : 'tell.hit') }
  }
  const first = hit.order === 'first' ? hit : otherHit
  const result = hit.order === otherHit.order ? t('tell.together') : t('tell.hitsFirst', { name: nameOf(first.by) })
  return { reason: t('tell.bothLand', values), result }
}

export function tellDamage({ hit, dice, damage, armour, guard, bodyPoints }: Struck, { t, nameOf }: GardVoice): Line {
  const values = {
    name: nameOf(hit.by),
    other: nameOf(hit.on),
    weapon: weaponWord(t, hit.weapon),
    total: damage.total,
    armour,
    guard,
    body: t('bodyPoints', { count: bodyPoints }),
  }
  const lost = guard > 0 ? (bodyPoints > 0 ? 'both' : 'guard') : bodyPoints > 0 ? 'body' : 'nothing'
  return {
    reason: t(armour > 0 ? 'tell.doesLessArmour' : 'tell.does', values),
    result: t(`tell.loses.${hit.perfect && lost === 'body' ? 'pastGuard' : lost}`, values),
    sums: [
      t('sum.damage', { dice, faces: damage.faces.join(', '), total: damage.total }),
      t('sum.armour', { total: damage.total, armour, through: Math.max(0, damage.total - armour) }),
    ],
    rules: ['G20', 'G21'],
  }
}
