import type { Both } from '../battle/battle'
import type { Action, Reaction } from '../round/choices'
import type { Clash, Fate, Peril, Standing } from './clash'
import { type Duel, FOE, OWN, other, type Who } from './duel'

/** The master's chance of winning from the start of a round, at each place. */
export interface Outlook {
  readonly levels: number
  /** A layer for each two numbers of steps and each rung. In a layer, each holder of the lead and two levels of Guard. */
  readonly worths: Float64Array
}

const NOBODY = 2
const HOLDERS = 3

export function emptyOutlook({ rungs, depth: { levels, steps } }: Duel): Outlook {
  const layers = (steps[OWN] + 1) * (steps[FOE] + 1) * rungs
  return { levels, worths: new Float64Array(layers * HOLDERS * levels * levels) }
}

export function layerOf({ rungs, depth }: Duel, rung: number, steps: Both<number>): number {
  const own = Math.min(steps[OWN], depth.steps[OWN])
  const foe = Math.min(steps[FOE], depth.steps[FOE])
  return (own * (depth.steps[FOE] + 1) + foe) * rungs + rung
}

export function placeOf(levels: number, layer: number, holder: Who | undefined, own: number, foe: number): number {
  return ((layer * HOLDERS + (holder ?? NOBODY)) * levels + own) * levels + foe
}

/** A clash, and what it may do to the two at the Guard that they have. */
export interface Meeting {
  readonly clash: Clash
  /** The outlook's layer that the next round starts in. */
  readonly layer: number
  readonly perils: Both<Peril>
}

/** A win is worth this much less for each round that it takes, so a fight that never ends is as bad as a lost one. */
const PATIENCE = 0.998

/** G14–G16: the worth of a meeting once the footwork is done, with each making the best of the exchange. */
export function worthOf(outlook: Outlook, meeting: Meeting, holder: Who | undefined): number {
  const { lead } = meeting.clash
  if (lead === 'nobody') return worthOfRest(outlook, meeting, undefined)
  if (lead !== 'roll') return worthOfLead(outlook, meeting, lead)
  if (holder !== undefined) return worthOfLead(outlook, meeting, holder)
  return worthOfRoll(outlook, meeting, worthOfLead(outlook, meeting, OWN), worthOfLead(outlook, meeting, FOE))
}

/** G15: given what it is worth to lead, and to be led. With no winner, both rest. */
export function worthOfRoll(outlook: Outlook, meeting: Meeting, leading: number, led: number): number {
  const { takesLead } = meeting.clash
  const tied = 1 - takesLead[OWN] - takesLead[FOE]
  return takesLead[OWN] * leading + takesLead[FOE] * led + tied * worthOfRest(outlook, meeting, undefined)
}

function worthOfLead(outlook: Outlook, meeting: Meeting, leader: Who): number {
  const attack = worthOfAction(outlook, meeting, leader, 'attack')
  const pass = worthOfAction(outlook, meeting, leader, 'pass')
  return leader === OWN ? Math.max(attack, pass) : Math.min(attack, pass)
}

/** G17: the defender answers as suits them best, but cannot counter from too far. */
export function worthOfAction(outlook: Outlook, meeting: Meeting, leader: Who, action: Action): number {
  const { arms, rung } = meeting.clash
  const defend = worthOfExchange(outlook, meeting, leader, action, 'defend')
  if (arms[other(leader)].stances[rung] === 'tooFar') return defend
  const counter = worthOfExchange(outlook, meeting, leader, action, 'counter')
  return leader === OWN ? Math.min(defend, counter) : Math.max(defend, counter)
}

/** G17's table. */
export function worthOfExchange(
  outlook: Outlook,
  meeting: Meeting,
  leader: Who,
  action: Action,
  reaction: Reaction,
): number {
  const { clash, layer, perils } = meeting
  const holder = clash.lead === 'roll' ? leader : undefined
  const counters = reaction === 'counter'
  if (action === 'pass' && !counters) return worthOfRest(outlook, meeting, holder)

  const leading = perils[leader]
  const answering = perils[other(leader)]
  const leaders = action === 'pass' ? leading.passing : counters ? leading.countered : leading.unopposed
  const defenders = action === 'pass' ? answering.unopposed : counters ? answering.countering : answering.defending
  const own = leader === OWN ? leaders : defenders
  const foe = leader === OWN ? defenders : leaders
  const wins = foe.falls * (1 - own.falls * (1 - clash.hitsFirst[leader]))
  return wins + worthOfGoingOn(outlook, layer, holder, own, foe)
}

function worthOfRest(outlook: Outlook, { layer, perils }: Meeting, holder: Who | undefined): number {
  return worthOfGoingOn(outlook, layer, holder, perils[OWN].resting, perils[FOE].resting)
}

function worthOfGoingOn(
  { levels, worths }: Outlook,
  layer: number,
  holder: Who | undefined,
  own: Fate,
  foe: Fate,
): number {
  let worth = 0
  // Most of an outlook's time is spent here, and counted loops are the quickest before the code is warm.
  for (let one = 0; one < own.stands.length; one += 1) {
    const ours = own.stands[one] as Standing
    for (let next = 0; next < foe.stands.length; next += 1) {
      const theirs = foe.stands[next] as Standing
      const keeper = (holder === OWN ? ours : theirs).injured ? undefined : holder
      worth +=
        ours.chance * theirs.chance * (worths[placeOf(levels, layer, keeper, ours.level, theirs.level)] as number)
    }
  }
  return PATIENCE * worth
}
