import { type LibraryEntry, type Lineup, onSide } from '@holmgang/protocol'
import { type FighterId, SIDES } from '@holmgang/rules/engine'
import { useState } from 'react'
import { useParams } from 'wouter'
import { forget, store, stored } from '../../browser/storage'
import type { Terms } from '../../contract/screens'
import { inOrder } from '../../table/roster'
import { useGm } from '../../table/store'

type Place = 'fight' | 'reserve' | 'out'

interface Draft extends Terms {
  readonly places: Readonly<Record<FighterId, Place>>
  readonly sides: NonNullable<Lineup['sides']>
}

/** When no more than this come to a side at once, they are ticked. More are a library to pick from. */
const ONE_PARTY = 6

/** The next fight as the GM is putting it together. This browser keeps it until that fight starts. */
export function useLineup(system: string) {
  const library = inOrder(useGm().library).filter((entry) => entry.system === system)
  const name = `lineup/${useParams().table}/${system}`
  const [draft, setDraft] = useState(() => stored<Draft>(name) ?? { places: {}, sides: {} })
  const { places, sides, settings } = draft
  function change(changed: Partial<Draft>) {
    store(name, { ...draft, ...changed })
    setDraft({ ...draft, ...changed })
  }

  const newcomers = library.filter(({ id }) => !(id in places))
  if (newcomers.length > 0) change({ places: { ...places, ...firstPlaces(newcomers) } })

  const at = (place: Place) => library.filter(({ id }) => places[id] === place)
  const fighters = at('fight').map(({ id, sheet }) => ({ id, sheet: onSide({ sides }, id, sheet) }))
  const sideOf = (id: FighterId) => fighters.find((fighter) => fighter.id === id)?.sheet.side
  // A pair that is set aside comes back when both are ticked again.
  const possible = draft.pairs?.flatMap((pair) => {
    const [hero, enemy] = SIDES.map((side) => pair.between.find((id) => sideOf(id) === side))
    return hero && enemy ? [{ ...pair, between: [hero, enemy] as const }] : []
  })
  const pairs = possible?.length === 0 && draft.pairs?.length !== 0 ? undefined : possible
  const ids = (place: Place) => at(place).map(({ id }) => id)
  const lineup: Lineup = { system, fighters: ids('fight'), reserve: ids('reserve'), settings, pairs, sides }

  return {
    lineup,
    fighters,
    places,
    setTerms: (terms: Terms) => change({ settings: terms.settings, pairs: terms.pairs }),
    place: (id: FighterId, where: Place) => change({ places: { ...places, [id]: where } }),
    cross({ id, sheet }: LibraryEntry) {
      const { [id]: was, ...others } = sides
      change({ sides: was ? others : { ...others, [id]: sheet.side === 'heroes' ? 'enemies' : 'heroes' } })
    },
    load({ fighters: sent, reserve, settings: loaded, pairs: paired, sides: crossed = {} }: Lineup) {
      const placeOf = (id: FighterId): Place =>
        sent.includes(id) ? 'fight' : reserve?.includes(id) ? 'reserve' : 'out'
      const all = Object.fromEntries(library.map(({ id }) => [id, placeOf(id)]))
      change({ places: all, sides: crossed, settings: loaded, pairs: paired })
    },
    forget: () => forget(name),
  }
}

function firstPlaces(newcomers: readonly LibraryEntry[]): Draft['places'] {
  const parties = SIDES.filter((side) => newcomers.filter(({ sheet }) => sheet.side === side).length <= ONE_PARTY)
  return Object.fromEntries(newcomers.map(({ id, sheet }) => [id, parties.includes(sheet.side) ? 'fight' : 'out']))
}
