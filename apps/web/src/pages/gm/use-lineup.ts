import { fielded, type LibraryEntry, type Lineup, onSide } from '@holmgang/protocol'
import { type FighterId, SIDES } from '@holmgang/rules/engine'
import { useState } from 'react'
import { useParams } from 'wouter'
import { forget, store, stored } from '../../browser/storage'
import type { Terms } from '../../contract/screens'
import { useStock } from '../../library/stock'
import { inOrder } from '../../table/roster'
import { useGm } from '../../table/store'
import { hasFallen } from './fallen'

type Place = 'fight' | 'reserve' | 'out'

interface Draft extends Terms, Pick<Lineup, 'extras'> {
  readonly places: Readonly<Record<FighterId, Place>>
  readonly sides: NonNullable<Lineup['sides']>
  /** The encounter that it was loaded from. */
  readonly name?: string
}

/** When no more than this come to a side at once, they are ticked. More are a library to pick from. */
const ONE_PARTY = 6

export type LineupDraft = ReturnType<typeof useLineup>

/** The next fight as the GM is putting it together. This browser keeps it until that fight starts. */
export function useLineup(system: string) {
  const rules = useStock().system
  const entries = useGm().library
  const library = inOrder(entries).filter((entry) => entry.system === system)
  const key = `lineup/${useParams().table}/${system}`
  const [draft, setDraft] = useState(() => stored<Draft>(key) ?? { places: {}, sides: {} })
  const { places, sides, settings, extras: counts = {} } = draft
  function change(changed: Partial<Draft>) {
    store(key, { ...draft, ...changed })
    setDraft({ ...draft, ...changed })
  }

  const newcomers = library.filter(({ id }) => !(id in places))
  if (newcomers.length > 0) change({ places: { ...places, ...firstPlaces(newcomers) } })

  // The draft keeps the place of one who has fallen, so that they are back in it once they are healed.
  function placeOf({ id, sheet }: LibraryEntry): Place {
    const wanted = places[id] ?? 'out'
    return wanted === 'out' || (!counts[id] && hasFallen(rules, sheet)) ? 'out' : wanted
  }
  const at = (place: Place) => library.filter((entry) => placeOf(entry) === place)
  const sent = at('fight').map(({ id, sheet }) => ({ id, sheet: onSide({ sides }, id, sheet) }))
  const sideOf = (id: FighterId) => sent.find((fighter) => fighter.id === id)?.sheet.side
  // A pair that is set aside comes back when both are ticked again.
  const possible = draft.pairs?.flatMap((pair) => {
    const [hero, enemy] = SIDES.map((side) => pair.between.find((id) => sideOf(id) === side))
    return hero && enemy ? [{ ...pair, between: [hero, enemy] as const }] : []
  })
  const pairs = possible?.length === 0 && draft.pairs?.length !== 0 ? undefined : possible
  const ids = (place: Place) => at(place).map(({ id }) => id)
  const extras = Object.fromEntries(Object.entries(counts).filter(([id]) => sideOf(id)))
  const lineup: Lineup = { system, fighters: ids('fight'), reserve: ids('reserve'), settings, pairs, sides, extras }

  // The terms speak of each copy, and the lineup only of the sheet that it is made from.
  const { fighters, copies, lineup: whole } = fielded(lineup, entries, rules)
  const sourceOf = (id: FighterId) => copies.find((copy) => copy.id === id)?.of ?? id

  return {
    lineup,
    name: draft.name,
    fighters,
    terms: { settings, pairs: whole.pairs },
    placeOf,
    setTerms: (terms: Terms) =>
      change({
        settings: terms.settings,
        pairs: terms.pairs?.map((pair) => ({
          ...pair,
          between: [sourceOf(pair.between[0]), sourceOf(pair.between[1])],
        })),
      }),
    /** With a count, so many fresh copies go in the fighter's stead. */
    place(id: FighterId, where: Place, count?: number) {
      const { [id]: _, ...others } = counts
      // Pairs that were made for another number of them would name too few, or one twice.
      const isRecounted = where === 'fight' && (count ?? 1) !== (counts[id] ?? 1)
      change({
        places: { ...places, [id]: where },
        extras: count ? { ...others, [id]: count } : others,
        ...(isRecounted && { pairs: undefined }),
      })
    },
    cross({ id, sheet }: LibraryEntry) {
      const { [id]: was, ...others } = sides
      change({ sides: was ? others : { ...others, [id]: sheet.side === 'heroes' ? 'enemies' : 'heroes' } })
    },
    load(name: string, { fighters: listed, reserve, sides: crossed = {}, ...loaded }: Lineup) {
      const placeIn = (id: FighterId): Place =>
        listed.includes(id) ? 'fight' : reserve?.includes(id) ? 'reserve' : 'out'
      const all = Object.fromEntries(library.map(({ id }) => [id, placeIn(id)]))
      change({
        name,
        places: all,
        sides: crossed,
        settings: loaded.settings,
        pairs: loaded.pairs,
        extras: loaded.extras,
      })
    },
    forget: () => forget(key),
  }
}

function firstPlaces(newcomers: readonly LibraryEntry[]): Draft['places'] {
  const parties = SIDES.filter((side) => newcomers.filter(({ sheet }) => sheet.side === side).length <= ONE_PARTY)
  return Object.fromEntries(newcomers.map(({ id, sheet }) => [id, parties.includes(sheet.side) ? 'fight' : 'out']))
}
