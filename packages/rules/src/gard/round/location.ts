import { askChoice, asking, askRoll, type Decision } from '../../engine/prompts/decision'
import { type Battle, fighterIn, type SubFight, type Wound } from '../battle/battle'
import type { GardEvent } from '../battle/events'
import { partLeft } from '../battle/fighter'
import { type Part, partAt, partsWithin } from '../sheet/body'
import { inTurn } from './damage'

/** G35: each hit that reached the body rolls for its place. G36: a precise one may then be shifted. */
export function location(battle: Battle, { id, round, wounds }: SubFight): Decision<GardEvent> {
  const unrolled = wounds.filter(({ face }) => face === undefined)
  if (unrolled.length > 0) {
    const asks = unrolled.map((wound) =>
      askRoll(wound.hit.by, { kind: 'roll', name: 'location', toward: wound.hit.on, dice: 'd20' }, ([face = 1]) => ({
        ...wound,
        face,
      })),
    )
    return asking(`${id}/${round}/location`, asks, (rolled) =>
      inTurn(battle, rolled, (now, wound) =>
        choicesFor(wound).length > 1
          ? { type: 'locationRolled', hit: wound.hit, face: wound.face }
          : located(now, wound, partAt(wound.face)),
      ),
    )
  }

  const asks = wounds.map((wound) => {
    const field = {
      kind: 'choice',
      name: 'part',
      toward: wound.hit.on,
      options: choicesFor(wound),
      default: partAt(wound.face ?? 1),
    } as const
    return askChoice(wound.hit.by, field)
  })
  return asking(`${id}/${round}/part`, asks, (parts) =>
    inTurn(battle, [...wounds.entries()], (now, [at, wound]) => located(now, wound, parts[at] as Part)),
  )
}

function choicesFor({ hit, face = 1 }: Wound): Part[] {
  return partsWithin(face, hit.precision ?? 0)
}

function located(battle: Battle, { hit, points, face = 1 }: Wound, part: Part): GardEvent {
  const left = partLeft(fighterIn(battle, hit.on), part)
  return { type: 'located', hit, face, part, disabled: left > 0 && left <= points }
}
