import { isDeepStrictEqual } from 'node:util'
import { type PlayerRequest, policyOf, type RefusalCode } from '@holmgang/protocol'
import {
  type Declaration,
  type FighterId,
  latestOf,
  makeRuling,
  ok,
  type Result,
  refuse,
  systemNamed,
  validate,
} from '@holmgang/rules'
import { hasSay, mayActFor, plays } from '../audience'
import { type CurrentFight, type OpenRequest, outcomeOf, type TableEvent, without } from '../state'
import { type CommandOf, type Decided, GM_ONLY, type InFight, NO_GM, NOT_YOURS, type Situation, STALE } from './context'
import { directed, hasMovedOn, playOn } from './referee'
import { rewind } from './undo'

const NOT_STANDING = refuse('stale', 'only a fighter who is standing in the fight can do that')
const NOTHING_TO_UNDO = refuse('stale', 'there is nothing to undo')

/** "Oops", "Something else", a proposed join or a claim. It holds the player's sub-fight until it has its answer. */
export function ask(context: InFight, { fighter, request: raw, seen }: CommandOf<'ask'>): Decided {
  const { table, audience, current } = context
  if (!plays(table, audience, fighter)) return NOT_YOURS
  if (hasMovedOn(current, seen, fighter)) return STALE
  const request = checked(context, current, fighter, raw)
  if (!request.ok) return request

  const { undo, solo } = policyOf(table)
  const isOwnWord =
    raw.type === 'undo' ? undo === 'player' : raw.type === 'ruling' && solo && audience.proof === table.gmKeyHash
  if (isOwnWord) return grant(context, current, fighter, request.value)
  return playOn(context, {
    first: directed(current, { requests: { ...current.requests, [fighter]: request.value } }),
    notes: [{ type: 'asked', fighter, request: request.value }],
  })
}

function checked(
  situation: Situation,
  current: CurrentFight,
  fighter: FighterId,
  request: PlayerRequest,
): Result<PlayerRequest, RefusalCode> {
  const { hasGm, undo } = policyOf(situation.table)
  if (request.type === 'undo') {
    if (undo === 'nobody') return refuse('not-allowed', 'nothing is taken back at this table')
    return hasGm || latestOf(current.fight.steps, [fighter]) ? ok(request) : NOTHING_TO_UNDO
  }
  if (request.type === 'claim') {
    if (hasGm) return refuse('not-allowed', 'here it is the GM who acts for a player who has gone')
    return outcomeOf(current) || !isLeftAlone(situation, current, fighter)
      ? refuse('stale', 'there is no match to claim')
      : ok(request)
  }
  if (!hasGm) return NO_GM
  if (request.type === 'words') return ok(request)
  if (!isStanding(current, fighter)) return NOT_STANDING
  const ruling = validate(systemNamed(current.system).schemas.ruling, request.ruling, 'ruling')
  return ruling.ok ? ok({ type: 'ruling', ruling: ruling.value }) : ruling
}

/** The GM grants or declines a request, or where there is none, the other player does. Its own player may take it back. */
export function settleRequest(
  context: InFight,
  { fighter, granted, seen, request: read }: CommandOf<'settleRequest'>,
): Decided {
  const { table, audience, current } = context
  const isJudge = !plays(table, audience, fighter) && hasSay(table, audience, policyOf(table).hasGm ? 'gm' : 'all')
  if (!isJudge && !mayActFor(table, audience, fighter)) return NOT_YOURS
  if (granted && !isJudge && audience.role !== 'gm') return GM_ONLY

  const request = current.requests[fighter]
  if (!request) return granted ? STALE : ok([])
  if (isAnother(request, read) || hasMovedOn(current, seen, fighter)) return STALE
  return granted ? grant(context, current, fighter, request) : drop(context, current, fighter)
}

/** Whether the open request is another than the one that the sender says they have read. */
export function isAnother({ roll: _, ...request }: OpenRequest, read: PlayerRequest | undefined): boolean {
  return read !== undefined && !isDeepStrictEqual(read, JSON.parse(JSON.stringify(request)))
}

/** A claim that nobody has answered succeeds, unless the other player is back. */
export function claimFallsDue(situation: Situation, current: CurrentFight, fighter: FighterId): Decided {
  return isLeftAlone(situation, current, fighter)
    ? grant(situation, current, fighter, { type: 'claim' })
    : drop(situation, current, fighter)
}

export function yieldFight(context: InFight, { fighter }: CommandOf<'yield'>): Decided {
  const { table, audience, current } = context
  if (!plays(table, audience, fighter)) return NOT_YOURS
  if (!hasSay(table, audience, policyOf(table).yield)) return GM_ONLY
  return outcomeOf(current) ? STALE : giveUp(context, current, fighter)
}

function grant(situation: Situation, current: CurrentFight, fighter: FighterId, request: PlayerRequest): Decided {
  switch (request.type) {
    case 'undo': {
      const step = latestOf(current.fight.steps, [fighter])
      return step ? rewind(situation, current, [step.number]) : NOTHING_TO_UNDO
    }
    case 'claim':
      return giveUp(situation, current, rivalOf(current, fighter))
    case 'words':
      return playOn(situation, { first: answered(current, fighter) })
    case 'ruling':
      if (!isStanding(current, fighter)) return NOT_STANDING
      return playOn(situation, {
        first: answered(current, fighter),
        move: (referee, now) => makeRuling(referee, now.fight, request.ruling),
      })
  }
}

function drop(situation: Situation, current: CurrentFight, fighter: FighterId): Decided {
  return playOn(situation, { first: answered(current, fighter), notes: [{ type: 'dropped', fighter }] })
}

export function answered(current: CurrentFight, fighter: FighterId): TableEvent[] {
  return directed(current, { requests: without(current.requests, fighter) })
}

/** Nothing that held the fight may keep it from ending. A host's pause outlasts it, and holds back the next. */
export function giveUp(situation: Situation, current: CurrentFight, fighter: FighterId): Decided {
  const yielded: Declaration = { type: 'declare', fighter, status: 'yielded' }
  const ruling = systemNamed(current.system).matches?.concession(fighter) ?? yielded
  const paused = current.paused === 'gm' ? current.paused : undefined
  return playOn(situation, {
    first: directed(current, { requests: {}, paused, called: undefined, rewound: [] }),
    move: (referee, now) => makeRuling(referee, now.fight, ruling),
  })
}

function rivalOf({ cast }: CurrentFight, fighter: FighterId): FighterId {
  return cast.find((other) => other !== fighter) as FighterId
}

/** The computer never leaves. */
function isLeftAlone({ table, isAwake }: Situation, current: CurrentFight, fighter: FighterId): boolean {
  const rival = rivalOf(current, fighter)
  return !table.controls[rival]?.pilot && !isAwake(table.seats[rival] ?? '')
}

function isStanding({ system, fight }: CurrentFight, fighter: FighterId): boolean {
  return systemNamed(system).statuses(fight.state)[fighter] === 'standing'
}
