import type { FighterId } from '../../engine/side'
import {
  type Battle,
  fightersOf,
  type Hit,
  type Initiative,
  opponentIn,
  type Pair,
  type Shot,
  type SubFight,
} from '../battle'
import type { Aimed, Led, Located, Moved, RoundEvent, Struck } from '../events'
import {
  changedPair,
  changeFighter,
  changePairs,
  changeSubFight,
  changeSubFightOf,
  changeSubFights,
  endRoundFor,
  gainGuard,
  inPhase,
  leadHeldAt,
  replacePair,
  spendRound,
  withoutEmptySubFights,
  withStepsLeft,
} from './change'
import { keepCard } from './shown'

export function applyRound(battle: Battle, event: RoundEvent): Battle {
  switch (event.type) {
    case 'revealed': {
      const { cards, weapons } = event
      const kept = keepCard(keepCard(battle, event, 0), event, 1)
      const begun = changeSubFightOf(kept, event.pair, () => ({ stage: 'blows' }))
      return replacePair(begun, event.pair, (pair) => {
        const next = inPhase(pair, cards ? { at: 'movement', cards } : { at: 'lead' })
        next.weapons = weapons
        return next
      })
    }
    case 'read':
      return gainGuard(battle, event.on, -event.guard)
    case 'stepped':
      return withStepsLeft(battle, event.fighter, event.to)
    case 'moved':
      return replacePair(battle, event.pair, (pair) => moved(pair, event))
    case 'footworkDone':
      return changeSubFight(battle, event.subFight, ({ pairs }) => ({
        pairs: pairs.map((pair) => changedPair(pair, { arrived: undefined })),
      }))
    case 'led':
      return replacePair(battle, event.pair, (pair) => led(pair, event))
    case 'acted': {
      const { fighter: lead, action, precision } = event
      const acted = replacePair(battle, event.pair, (pair) =>
        inPhase(pair, { at: 'reaction', lead, action, precision }),
      )
      return precision ? gainGuard(acted, lead, -precision) : acted
    }
    case 'reacted':
      return replacePair(battle, event.pair, (pair) => {
        const { action, precision } = pair.phase as Initiative
        const lead = opponentIn(pair, event.fighter)
        return inPhase(pair, { at: 'blows', lead, action, precision, reaction: event.reaction })
      })
    case 'exchanged': {
      const done = replacePair(battle, event.pair, (pair) => inPhase(pair, { at: 'done', resting: event.resting }))
      if (event.hits.length === 0) return done
      return changeSubFightOf(done, event.pair, ({ hits }) => ({ hits: [...hits, ...event.hits] }))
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
    case 'fell':
      return dropLeads(battle, event.fighter)
    case 'roundEnded':
      return roundEnded(battle, event.subFight)
  }
}

function moved(pair: Pair, { from, to }: Moved): Pair {
  const next = inPhase(pair, { at: 'lead' })
  next.distance = to
  next.heldLead = leadHeldAt(pair, to)
  next.arrived = (to === 'free' && from !== 'free') || undefined
  return next
}

/** G15, G16: with no lead both rest, and a lead by reach is not held. One given between the exchanges only waits. */
function led(pair: Pair, event: Led): Pair {
  const lead = event.how === 'nobody' ? undefined : event.lead
  const next = inPhase(pair, pair.phase)
  next.heldLead = event.how === 'reach' ? undefined : lead
  next.lastLead = lead
  if (pair.phase.at !== 'lead' && !('lead' in pair.phase)) return next
  next.phase = lead ? { at: 'action', lead } : { at: 'done', resting: event.pair }
  return next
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
    ({ hits, wounds }) => ({ stage: 'damage', hits: without(hits, isLike(hit)), wounds: [...wounds, ...opened] }),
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
