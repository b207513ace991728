import type { FightView } from '@holmgang/protocol'
import type { Distance, FighterView, FrayView, Redacted } from '@holmgang/rules/veus'
import { inHand, type Values, valuesAt } from '@holmgang/rules/veus'
import { useStagedPassages } from '../../stage/passages'

export type Fight = FightView<FrayView>

/** The offence and defence of a fighter's weapon. A veiled fighter's cannot be seen. */
export function valuesOf({ known, weapon: held }: FighterView, distance: Distance, weapon = held): Values | undefined {
  return known && valuesAt(inHand({ sheet: known.sheet, weapon }), distance)
}

/** The latest event of a type that has not been undone, with the number of its passage. */
export function useLatest<Type extends Redacted['type']>(type: Type) {
  const isWanted = (event: Redacted): event is Extract<Redacted, { type: Type }> => event.type === type
  const passage = useStagedPassages<Redacted>().findLast(({ events }) => events.some(isWanted))
  return { passage: passage?.number, event: passage?.events.findLast(isWanted) }
}
