import type { FighterId } from '../engine/side'
import { type Battle, type Hit, isBetween, opponentIn, type Pair, type Phase } from './battle'
import { changeFighter, changePair, changePairs, changeSubFights } from './change'
import type { Exchanged, GardEvent, Led, Struck } from './events'
import type { Rung } from './ladder'

export function apply(battle: Battle, event: GardEvent): Battle {
  switch (event.type) {
    case 'revealed':
      return changePair(battle, event.pair, () => ({
        weapons: event.weapons,
        phase: { at: 'movement', cards: event.cards },
      }))
    case 'moved':
      return changePair(battle, event.pair, (pair) => ({ ...movedTo(pair, event.to), phase: { at: 'lead' } }))
    case 'led':
      return changePair(battle, event.pair, () => led(event))
    case 'acted':
      return changePair(battle, event.pair, () => ({
        phase: { at: 'reaction', lead: event.fighter, action: event.action },
      }))
    case 'reacted':
      return changePair(battle, event.pair, (pair) => {
        const action = pair.phase.at === 'reaction' ? pair.phase.action : 'attack'
        return { phase: { at: 'blows', lead: opponentIn(pair, event.fighter), action, reaction: event.reaction } }
      })
    case 'exchanged':
      return exchanged(battle, event)
    case 'rested':
      return regain(rested(battle, event.fighter), event.fighter, event.guard)
    case 'refilled':
      return regain(battle, event.fighter, event.guard)
    case 'struck':
      return struck(withoutHit(battle, event.hit), event)
    case 'forestalled':
      return withoutHit(battle, event.hit)
    case 'fell':
      return dropLeads(battle, event.fighter)
    case 'roundEnded':
      return changeSubFights(
        battle,
        ({ id }) => id === event.subFight,
        ({ round, pairs }) => ({ round: round + 1, pairs: pairs.map((pair) => ({ ...pair, phase: { at: 'cards' } })) }),
      )
    case 'adjusted':
      return changeFighter(battle, event.fighter, () => ({ [event.track]: event.to }))
    case 'placed':
      return changePair(battle, event.pair, (pair) => ({ ...movedTo(pair, event.to), phase: reopened(pair.phase) }))
    case 'pronounced':
      return changeFighter(battle, event.fighter, () => ({ dead: event.dead }))
    case 'settled':
      return { ...battle, settings: { ...battle.settings, ...event.settings } }
  }
}

/** G16: a held lead ends when the distance changes. */
function movedTo(pair: Pair, distance: Rung): Partial<Pair> {
  return distance === pair.distance ? {} : { distance, heldLead: undefined }
}

/** At a new distance the lead must be found again, unless the blows have fallen already. */
function reopened(phase: Phase): Phase {
  return 'lead' in phase ? { at: 'lead' } : phase
}

/** G15, G16: with no lead both rest, and only a rolled lead is held. */
function led(event: Led): Partial<Pair> {
  const lead = event.how === 'nobody' ? undefined : event.lead
  return {
    heldLead: event.how === 'reach' ? undefined : lead,
    phase: lead ? { at: 'action', lead } : { at: 'done', resting: event.pair },
  }
}

function exchanged(battle: Battle, { pair, hits, resting }: Exchanged): Battle {
  return changeSubFights(
    changePair(battle, pair, () => ({ phase: { at: 'done', resting } })),
    ({ pairs }) => pairs.some((each) => isBetween(each, pair)),
    (subFight) => ({ hits: [...subFight.hits, ...hits] }),
  )
}

function rested(battle: Battle, id: FighterId): Battle {
  return changePairs(
    battle,
    ({ between }) => between.includes(id),
    ({ phase }) =>
      phase.at === 'done' ? { phase: { ...phase, resting: phase.resting.filter((other) => other !== id) } } : {},
  )
}

function regain(battle: Battle, id: FighterId, regained: number): Battle {
  return changeFighter(battle, id, ({ guard }) => ({ guard: guard + regained }))
}

function struck(battle: Battle, event: Struck): Battle {
  const hurt = changeFighter(battle, event.hit.on, ({ guard, bodyPoints }) => ({
    guard: guard - event.guard,
    bodyPoints: bodyPoints - event.bodyPoints,
  }))
  return event.injured ? dropLeads(hurt, event.hit.on) : hurt
}

function dropLeads(battle: Battle, id: FighterId): Battle {
  return changePairs(
    battle,
    ({ heldLead }) => heldLead === id,
    () => ({ heldLead: undefined }),
  )
}

function withoutHit(battle: Battle, { by, on }: Hit): Battle {
  const isIt = (hit: Hit) => hit.by === by && hit.on === on
  return changeSubFights(
    battle,
    ({ hits }) => hits.some(isIt),
    ({ hits }) => ({ hits: hits.filter((hit) => !isIt(hit)) }),
  )
}
