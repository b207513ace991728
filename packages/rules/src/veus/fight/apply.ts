import { everyone, fighterIn, withFighter } from '../../melee/melee'
import type { Total } from '../../melee/total'
import { type Distance, isPart } from '../options'
import { pointsOf, withPoints } from '../sheet/body'
import { type Pair, pairKey } from './pairs'
import type { Blow, EventOf, Fray, FrayEvent } from './schemas'

export function apply(fray: Fray, event: FrayEvent): Fray {
  switch (event.type) {
    case 'roundBegan': {
      const rested = everyone(fray).map(({ card, rank, hasActed, ...fighter }) => [fighter.id, fighter])
      return { ...fray, round: event.round, fighters: Object.fromEntries(rested) }
    }
    case 'revealed': {
      const { pair, cards, to } = event
      return pair.reduce((moved, id, at) => withFighter(moved, id, { card: cards[at] }), withDistance(fray, pair, to))
    }
    case 'placed':
      return withDistance(fray, event.pair, event.to)
    case 'ranked':
      return event.rolls.reduce(withRoll, { ...fray, rolls: fray.rolls + 1 })
    case 'swung': {
      const { by, on, kind, aim, weapon } = event
      const swung: Fray = { ...fray, blow: { by, on, kind, aim, next: 'attack' } }
      return withFighter(swung, by, { target: on, weapon, hasActed: true })
    }
    case 'attacked':
    case 'defended':
    case 'located':
      return { ...fray, blow: fray.blow && blowAfter(fray.blow, event) }
    case 'damaged': {
      const { on, part, points } = event
      const { sheet } = fighterIn(fray, on)
      const hurt = withPoints(sheet, part, pointsOf(sheet, part).now - points)
      return withFighter<Fray>({ ...fray, blow: undefined }, on, { sheet: points > 0 ? hurt : sheet })
    }
    case 'dropped':
      return { ...fray, blow: undefined }
    case 'threatened':
      return withFighter(fray, event.fighter, { stun: 'threatened' })
    case 'endured': {
      const { fighter, passed } = event.trial
      return withFighter({ ...fray, rolls: fray.rolls + 1 }, fighter, { stun: passed ? undefined : 'stunned' })
    }
    case 'stunRuled':
      return withFighter(fray, event.fighter, { stun: event.stunned ? 'stunned' : undefined })
    case 'attackLost':
      return withFighter(fray, event.fighter, { stun: undefined, hasActed: true })
  }
}

export function withDistance(fray: Fray, pair: Pair, distance: Distance): Fray {
  return { ...fray, distances: { ...fray.distances, [pairKey(pair)]: distance } }
}

function withRoll(fray: Fray, { fighter, total }: Total): Fray {
  const { rank = [] } = fighterIn(fray, fighter)
  return withFighter(fray, fighter, { rank: [...rank, total] })
}

/** What is left of the blow after one of its rolls, if anything. */
function blowAfter(blow: Blow, event: EventOf<'attacked' | 'defended' | 'located'>): Blow | undefined {
  const { by, on, kind, aim } = blow
  const same = { by, on, kind }
  if (event.type === 'located') return { ...same, next: 'damage', aim: event.part }
  const { passed, face } = event.trial
  if (event.type === 'attacked') return passed ? { ...same, next: 'defence', aim, against: face } : undefined
  if (passed) return undefined
  return isPart(aim) ? { ...same, next: 'damage', aim } : { ...same, next: 'location', aim }
}
