import type { FighterId } from '../../engine/side'
import {
  allPairs,
  type Battle,
  fightersOf,
  type Hit,
  type Initiative,
  isBetween,
  opponentIn,
  type Pair,
  type Shot,
  type SubFight,
} from '../battle/battle'
import type { Aimed, Led, Located, Revealed, RoundEvent, Struck } from '../battle/events'
import { keepsCardsOf, withShown } from '../battle/shown'
import { groundOf } from '../round/ground'
import {
  changedPair,
  changeFighter,
  changePairs,
  changeSubFight,
  changeSubFightOf,
  changeSubFights,
  editPair,
  endRoundFor,
  gainGuard,
  inPhase,
  leadHeldAt,
  spendRound,
  type Whole,
  withoutEmptySubFights,
  withStepsLeft,
} from './change'

export function applyRound(battle: Battle, event: RoundEvent): Battle {
  switch (event.type) {
    case 'revealed': {
      const { cards, weapons } = event
      const kept = keepCard(keepCard(battle, event, 0), event, 1)
      const begun = changeSubFightOf(kept, event.pair, () => ({ stage: 'blows' }))
      return editPair(begun, event.pair, (pair) => {
        pair.weapons = weapons
        pair.phase = cards ? { at: 'movement', cards } : { at: 'lead' }
      })
    }
    case 'read':
      return gainGuard(battle, event.on, -event.guard)
    case 'stepped':
      return withStepsLeft(battle, event.fighter, event.to)
    case 'moved':
      return editPair(battle, event.pair, (pair) => {
        pair.heldLead = leadHeldAt(pair, event.to)
        pair.distance = event.to
        pair.arrived = (event.to === 'free' && event.from !== 'free') || undefined
        pair.phase = { at: 'lead' }
      })
    case 'footworkDone':
      return changeSubFight(battle, event.subFight, ({ pairs }) => ({
        pairs: pairs.map((pair) => changedPair(pair, { arrived: undefined })),
      }))
    case 'led':
      return editPair(battle, event.pair, (pair) => led(pair, event))
    case 'acted': {
      const { fighter: lead, action, precision } = event
      const acted = editPair(battle, event.pair, (pair) => {
        pair.phase = { at: 'reaction', lead, action, precision }
      })
      return precision ? gainGuard(acted, lead, -precision) : acted
    }
    case 'reacted':
      return editPair(battle, event.pair, (pair) => {
        const { action, precision } = pair.phase as Initiative
        const lead = opponentIn(pair, event.fighter)
        pair.phase = { at: 'blows', lead, action, precision, reaction: event.reaction }
      })
    case 'exchanged': {
      const done = editPair(battle, event.pair, (pair) => {
        pair.phase = { at: 'done', resting: event.resting }
      })
      if (event.hits.length === 0) return done
      return changeSubFightOf(done, event.pair, ({ hits }) => ({ hits: hits.concat(event.hits) }))
    }
    case 'aimed':
      return aimed(battle, event)
    case 'loosed':
      return changeSubFights(
        spendRound(battle, event.shot.by),
        ({ shots }) => shots.some(isLike(event.shot)),
        ({ shots, hits }) => ({ shots: without(shots, isLike(event.shot)), hits: [...hits, ...event.hits] }),
      )
    case 'rested':
      return gainGuard(rested(battle, event.fighter), event.fighter, event.guard)
    case 'refilled':
      return gainGuard(event.idle ? satOut(battle, event.fighter) : battle, event.fighter, event.guard)
    case 'struck':
      return struck(battle, event)
    case 'forestalled':
      return landed(battle, event.hit)
    case 'locationRolled':
      return changeWounds(battle, event.hit, (wounds) =>
        wounds.map((wound) => (isLike(event.hit)(wound.hit) ? { ...wound, face: event.face } : wound)),
      )
    case 'located':
      return located(battle, event)
    case 'bloodied':
      return changeFighter(battle, event.fighter, () => ({ fate: 'yielded' }))
    case 'plunged':
      return changeFighter(battle, event.fighter, () => ({ fate: 'out' }))
    case 'shaken': {
      const { fighter, status } = event
      return changeFighter(battle, fighter, () => (status === 'standing' ? { steadfast: true } : { fate: status }))
    }
    case 'fell':
      return dropLeads(battle, event.fighter)
    case 'roundEnded':
      return roundEnded(battle, event.subFight)
  }
}

/** G39: the steps are spent after the cards turn over, so the ground is still that on which the card was picked. */
function keepCard(battle: Battle, { pair: between, cards }: Revealed, at: 0 | 1): Battle {
  if (!cards || !keepsCardsOf(battle, between, between[at])) return battle
  const { distance = 'free' } = allPairs(battle).find((pair) => isBetween(pair, between)) ?? {}
  return changeFighter(battle, between[at], (fighter) => {
    const cornered = groundOf(battle, fighter)?.now === 0
    const round = { card: cards[at], against: cards[at === 0 ? 1 : 0], distance, cornered }
    return { shown: withShown(fighter.shown, round) }
  })
}

/** G15, G16: with no lead both rest, and a lead by reach is not held. One given between the exchanges only waits. */
function led(pair: Whole<Pair>, event: Led): void {
  const lead = event.how === 'nobody' ? undefined : event.lead
  pair.heldLead = event.how === 'reach' || event.how === 'surprise' ? undefined : lead
  pair.lastLead = lead
  if (pair.phase.at !== 'lead' && !('lead' in pair.phase)) return
  pair.phase = lead ? { at: 'action', lead } : { at: 'done', resting: event.pair }
}

/** G31: naming a target, or holding fire, uses the round's number. He stays with that sub-fight from then on. */
function aimed(battle: Battle, { fighter, subFight, round, shot }: Aimed): Battle {
  const timed = changeFighter(battle, fighter, ({ post }) => ({ clock: round, post: { ...post, subFight } }))
  return shot
    ? changeSubFight(timed, subFight, ({ shots }) => ({ shots: [...shots, shot] }))
    : spendRound(timed, fighter)
}

/** G24, G29: the round that refilled the Guard is used, and cannot be fought in as well. */
function satOut(battle: Battle, id: FighterId): Battle {
  return changeFighter(battle, id, ({ clock, lastFought = 0 }) => ({
    clock: Math.max(clock, lastFought + 1),
    lastFought: undefined,
  }))
}

function rested(battle: Battle, id: FighterId): Battle {
  return changePairs(
    battle,
    ({ between }) => between.includes(id),
    ({ phase }) =>
      phase.at === 'done' ? { phase: { ...phase, resting: phase.resting.filter((other) => other !== id) } } : {},
  )
}

function struck(battle: Battle, event: Struck): Battle {
  const { hit } = event
  const wounds = event.unplaced ? [{ hit, points: event.bodyPoints }] : []
  const hurt = changeFighter(landed(battle, hit, wounds), hit.on, ({ guard, bodyPoints }) => ({
    guard: guard - event.guard,
    bodyPoints: bodyPoints - event.bodyPoints,
  }))
  return event.injured ? dropLeads(hurt, hit.on) : hurt
}

function landed(battle: Battle, hit: Hit, opened: SubFight['wounds'] = []): Battle {
  return changeSubFights(
    battle,
    ({ hits }) => hits.some(isLike(hit)),
    ({ hits, wounds }) => ({ stage: 'damage', hits: without(hits, isLike(hit)), wounds: wounds.concat(opened) }),
  )
}

function located(battle: Battle, { hit, part }: Located): Battle {
  const isIt = (wound: { hit: Hit }) => isLike(hit)(wound.hit)
  const points =
    Object.values(battle.subFights)
      .flatMap(({ wounds }) => wounds)
      .find(isIt)?.points ?? 0
  const placed = changeWounds(battle, hit, (wounds) => without(wounds, isIt))
  return changeFighter(placed, hit.on, ({ partDamage }) => ({
    partDamage: { ...partDamage, [part]: (partDamage?.[part] ?? 0) + points },
  }))
}

function changeWounds(battle: Battle, hit: Hit, change: (wounds: SubFight['wounds']) => SubFight['wounds']): Battle {
  return changeSubFights(
    battle,
    ({ wounds }) => wounds.some((wound) => isLike(hit)(wound.hit)),
    ({ wounds }) => ({ wounds: change(wounds) }),
  )
}

function dropLeads(battle: Battle, id: FighterId): Battle {
  return changePairs(
    battle,
    ({ heldLead }) => heldLead === id,
    () => ({ heldLead: undefined }),
  )
}

function roundEnded(battle: Battle, id: string): Battle {
  const { round, pairs } = battle.subFights[id] as SubFight
  const next = changeSubFight(battle, id, () => ({
    round: round + 1,
    stage: 'cards',
    shots: [],
    uses: undefined,
    pairs: pairs.map((pair) => inPhase(pair, { at: 'cards' })),
  }))
  const ended = fightersOf(pairs).reduce((before, fighter) => endRoundFor(before, fighter, round), next)
  return pairs.length > 0 ? ended : withoutEmptySubFights(ended)
}

function isLike({ by, on }: Shot): (other: Shot) => boolean {
  return (other) => other.by === by && other.on === on
}

function without<T>(items: readonly T[], isIt: (item: T) => boolean): T[] {
  return items.toSpliced(items.findIndex(isIt), 1)
}
