import type { Line } from '../../engine/words'
import { both } from '../battle/battle'
import type { Acted, Led, Moved, Revealed } from '../battle/events'
import { READS } from '../round/choices'
import { rungsBeyond } from '../round/ladder'
import type { Redacted } from '../views/redaction'
import { type GardVoice, namesIn, opposed, weaponWord } from './voice'

export function tellCards({ pair, cards, weapons, round }: Revealed, { t, nameOf }: GardVoice): Line {
  const [first, second] = both(pair, (id, index) => ({
    name: nameOf(id),
    card: cards ? t(`card.${cards[index]}`) : weaponWord(t, weapons[index]),
    weapon: weaponWord(t, weapons[index]),
  }))
  const heading = t('round', { round })
  const played = { name: first.name, card: first.card, other: second.name, otherCard: second.card }
  if (!cards) return { heading, reason: t('tell.weapons', played), rules: ['G33'], minor: true }
  return {
    heading,
    reason: t('tell.cards', played),
    sums: [t('sum.named', first), t('sum.named', second)],
    rules: ['G9', 'G10'],
    minor: true,
  }
}

export function tellRead(event: Extract<Redacted, { type: 'read' }>, { t, nameOf }: GardVoice): Line {
  const { card, guard, again } = event
  const names = { name: nameOf(event.by), other: nameOf(event.on) }
  const loss = again ? 'again' : guard === undefined ? 'veiled' : guard > 0 ? 'guard' : 'nothing'
  return {
    reason: t('tell.reads', {
      card: t(`card.${card}`),
      otherCard: t(`card.${READS[card]}`),
      how: t(`tell.read.${card}`, names),
    }),
    result: t(`tell.readCosts.${loss}`, { ...names, guard: guard ?? 0 }),
    brief: t(loss === 'guard' ? 'brief.readCosts' : 'brief.reads', { ...names, guard: guard ?? 0 }),
    weight: loss === 'guard' || loss === 'veiled' ? 'harm' : 'step',
    rules: ['G40'],
  }
}

/** The stage shows the ground, so a summary can do without this. */
export function tellGround(
  { fighter, from, to }: Extract<Redacted, { type: 'stepped' }>,
  { t, nameOf }: GardVoice,
): Line {
  return {
    reason: t(to < from ? 'tell.givesGround' : 'tell.winsGround', { name: nameOf(fighter) }),
    result: to > 0 ? t('tell.stepsLeft', { count: to }) : t('tell.noGround'),
    rules: ['G39'],
    minor: true,
  }
}

export function tellMovement(event: Moved, voice: GardVoice): Line {
  const { t, nameOf } = voice
  const way = event.from === event.to ? 'stay' : rungsBeyond(event.from, event.to) > 0 ? 'close' : 'open'
  const swallowed = way === 'stay' && event.how !== 'summed' && event.card !== 'hold'
  const values = { ...namesIn(voice, event.pair), rung: t(`rung.${event.to}`) }
  const result = t(`tell.${swallowed ? 'ladderEnds' : way}`, values)
  const outcome = { result, brief: t(`brief.${way}`, values), weight: 'step' } as const
  const ends = swallowed ? ['G13'] : []

  switch (event.how) {
    case 'agreed':
      return { reason: t(`tell.agreed.${event.card}`), ...outcome, rules: ['G11', ...ends] }
    case 'summed': {
      const [card, otherCard] = both(event.cards, (played) => t(`card.${played}`))
      return { reason: t('tell.summed', { card, otherCard }), ...outcome, rules: ['G12', 'G13'] }
    }
    case 'rolled': {
      const reason = event.winner
        ? t(`tell.footwork.${event.card}`, { name: nameOf(event.winner) })
        : t('tell.footwork.neither', { card: t(`card.${event.card}`) })
      return { reason, ...outcome, ...opposed(voice, event.rolls, ['G11', 'G7', ...ends]) }
    }
  }
}

export function tellAction({ pair, fighter, action, precision, unable }: Acted, voice: GardVoice): Line {
  const { t } = voice
  const names = namesIn(voice, pair, fighter)
  const call = { brief: t(`brief.${action}`, names), weight: 'call' } as const
  if (unable) return { reason: t('tell.cannotAttack', names), ...call, rules: ['G43', 'G48'] }
  if (precision) return { reason: t('tell.precise', { ...names, points: precision }), ...call, rules: ['G36'] }
  return { reason: t(`tell.${action}`, names), ...call, rules: ['G17'], minor: action === 'attack' }
}

export function tellLead(event: Led, voice: GardVoice): Line {
  const line = tellClaim(event, voice)
  if (event.how === 'nobody' || !event.lead) return line
  return { ...line, brief: voice.t('brief.leads', namesIn(voice, event.pair, event.lead)), weight: 'call' }
}

function tellClaim(event: Led, voice: GardVoice): Line {
  const { t, nameOf } = voice
  if (event.how === 'nobody') return { reason: t('tell.outOfReach'), result: t('tell.noLead'), rules: ['G14', 'G15'] }

  const name = event.lead ? nameOf(event.lead) : ''
  const result = event.lead ? t('tell.leads', { name }) : t('tell.noLead')
  switch (event.how) {
    case 'given':
      return { reason: t('tell.gmSays'), result }
    case 'surprise':
      return { reason: t('tell.surprise'), result, rules: ['G48'] }
    case 'held':
      return { reason: t('tell.nothingChanged'), result: t('tell.keepsLead', { name }), rules: ['G16'] }
    case 'rolled': {
      const reason = t(event.lead ? 'tell.quicker' : 'tell.hesitate', { name })
      return { reason, result, ...opposed(voice, event.rolls, ['G15', 'G7', 'G16']) }
    }
    case 'reach': {
      const [leader, other] = event.pair[0] === event.lead ? ([0, 1] as const) : ([1, 0] as const)
      const reason = t(event.stances[other] === 'tooFar' ? 'tell.reaches' : 'tell.cramped', {
        name,
        weapon: weaponWord(t, event.weapons[leader]),
        other: nameOf(event.pair[other]),
        otherWeapon: weaponWord(t, event.weapons[other]),
      })
      return { reason, result, rules: ['G14'] }
    }
  }
}
