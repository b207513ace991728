import { type Battle, fightersOf, hitsWaitingIn, ladderOf, type Pair } from '../battle/battle'
import { fullGuard } from '../battle/fighter'
import { broughtIn } from '../round/ladder'
import { LOWEST_BODY_POINTS } from '../sheet/ranges'

/** What the rules take for granted of a battle, and a well-formed file could still break. */
export function battleFaults(battle: Battle): string[] {
  const { fighters, subFights } = battle
  const faults: string[] = []
  const expect = (holds: unknown, fault: string) => holds || faults.push(fault)
  const sideOf = (id: string) => (Object.hasOwn(fighters, id) ? fighters[id]?.sheet.side : undefined)

  for (const [key, { id, sheet, guard, bodyPoints, joining }] of Object.entries(fighters)) {
    expect(key === id, `fighter ${key} has another id`)
    expect(guard <= fullGuard(sheet), `${sheet.name} has more Guard than the sheet gives`)
    expect(
      bodyPoints >= LOWEST_BODY_POINTS && bodyPoints <= sheet.bodyPoints,
      `${sheet.name} has impossible body points`,
    )
    expect(
      !joining || (sideOf(joining.opponent) ?? sheet.side) !== sheet.side,
      `${sheet.name} joins one who is no opponent`,
    )
  }
  const { bout = 1, finished = [], pairs: opening = [] } = battle.match ?? {}
  expect(bout > 0 && [bout - 1, bout].includes(finished.length), 'the match has lost count of its bouts')
  expect(
    opening.every(({ between }) => between.every(sideOf)),
    'a pair of the match names a stranger',
  )

  const placed = Object.values(subFights).flatMap(({ pairs }) => fightersOf(pairs))
  expect(new Set(placed).size === placed.length, 'a fighter is in two sub-fights')

  for (const [key, subFight] of Object.entries(subFights)) {
    const { id, pairs } = subFight
    expect(key === id, `sub-fight ${key} has another id`)
    expect(
      pairs.every(({ between }) => sideOf(between[0]) === 'heroes' && sideOf(between[1]) === 'enemies'),
      `a pair in ${key} is not a hero and an enemy`,
    )
    expect(pairs.length === 0 || isOneAgainstTheRest(pairs), `${key} is not one against the rest`)
    expect(
      [...subFight.shots, ...hitsWaitingIn(subFight)].every(({ by, on }) => sideOf(by) && sideOf(on)),
      `a blow in ${key} names a stranger`,
    )
    expect(
      (subFight.uses ?? []).every(({ by, on }) => [by, ...on].every(sideOf)),
      `an ability in ${key} names a stranger`,
    )
    for (const { between, distance, heldLead, phase } of pairs) {
      const ladder = between.every(sideOf) ? ladderOf(battle, { between }) : []
      expect(distance === broughtIn(distance, ladder), `a pair in ${key} is off its ladder`)
      const leads = [heldLead, 'lead' in phase ? phase.lead : undefined]
      expect(
        leads.every((lead) => !lead || between.includes(lead)),
        `a stranger has the lead in ${key}`,
      )
    }
  }
  return faults
}

function isOneAgainstTheRest(pairs: readonly Pair[]): boolean {
  const fighters = fightersOf(pairs)
  const isFirstMan = (id: string) => pairs.every(({ between }) => between.includes(id))
  return fighters.length === pairs.length + 1 && fighters.some(isFirstMan)
}
