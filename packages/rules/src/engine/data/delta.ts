import { diff, isAlike, isObject, type Patch, patched, put } from './patch'

/**
 * A merge patch replaces a list whole, however little of it has changed. A delta is a merge patch in which each list is
 * written in pieces, which may point into the list that it replaces.
 */
export type Delta = { readonly [key: string]: unknown }

/** A number, a text or a record stands for itself, with any lists inside it in pieces. An array is one of these. */
export type Piece = string | number | boolean | Delta | Copied | Changed | Counted | Nested

type Copied = readonly [from: number, length: number]
/** An old record with a change. Under each of `repeated`, it also has the change that was last given for that key. */
type Changed = readonly [from: number, change: Delta, ...repeated: string[]]
/** Ids whose numbers go up evenly: `['f2', 3, 2]` is f2, f4 and f6. */
type Counted = readonly [first: string, length: number, step: number]
type Nested = readonly [list: readonly Piece[]]

/** Fewer ids than this take no more room when they are written out. */
const SHORTEST_RUN = 4
/** A duel's lists hold fewer values than this, and looking for what they repeat would cost more than it saves. */
const FEW_VALUES = 80
/** How many old records that have a value in common with a new one are tried as its model. */
const MODELS_TRIED = 4
/** In characters. No other model is tried for a large record once its change is this short. */
const SHORT_ENOUGH = 120

/** Gives the patch itself where nothing in it would be written differently. */
export function deltaOf(patch: Patch, before: object): Delta {
  return compressed(patch, before, false) as Delta
}

export function patchOf(delta: Delta, before: object): Patch {
  return expanded(delta, before) as Patch
}

export function piecesOf(list: readonly unknown[], old: readonly unknown[] = []): readonly Piece[] {
  return compressed(list, old, true) as readonly Piece[]
}

export function listOf<Item>(pieces: readonly Piece[], old: readonly Item[] = []): Item[] {
  const lastChanges: Record<string, unknown> = {}
  return pieces.flatMap((piece): readonly unknown[] => {
    if (!Array.isArray(piece)) return [expanded(piece, undefined)]
    const [first, second, ...rest] = piece
    if (Array.isArray(first)) return [listOf(first)]
    if (typeof first === 'string') return Array.from({ length: second }, (_, at) => idAfter(first, at * rest[0]))
    if (typeof second === 'number') return old.slice(first, first + second)

    const change = { ...second }
    for (const key of rest) put(change, key, lastChanges[key])
    for (const key in change) put(lastChanges, key, change[key])
    const model = old[first] as object
    return [patched(model, patchOf(change, model))]
  }) as Item[]
}

export function isSmall(value: unknown): boolean {
  let room = FEW_VALUES
  const fits = (part: unknown): boolean =>
    typeof part === 'object' && part !== null ? Object.values(part).every(fits) : part === undefined || --room > 0
  return fits(value)
}

function compressed(change: unknown, was: unknown, isWithinLarge: boolean): unknown {
  if (isObject(change)) return mapped(change, was, (part, old) => compressed(part, old, isWithinLarge))
  if (!Array.isArray(change)) return change
  const isLarge = isWithinLarge || !isSmall(change)
  const pieces = isLarge ? cut(change, Array.isArray(was) ? was : []) : change.map((item) => whole(item, false))
  return pieces.length === change.length && pieces.every((piece, at) => piece === change[at]) ? change : pieces
}

function expanded(change: unknown, was: unknown): unknown {
  if (Array.isArray(change)) return listOf(change, Array.isArray(was) ? was : [])
  return isObject(change) ? mapped(change, was, expanded) : change
}

/** The record is copied only if one of its parts changes. */
function mapped(record: Patch, was: unknown, map: (part: unknown, old: unknown) => unknown): Patch {
  let copy: Record<string, unknown> | undefined
  for (const key in record) {
    const part = map(record[key], isObject(was) ? was[key] : undefined)
    if (part !== record[key]) copy = put(copy ?? { ...record }, key, part)
  }
  return copy ?? record
}

function whole(item: unknown, isWithinLarge: boolean): Piece {
  const written = compressed(item, undefined, isWithinLarge)
  return (Array.isArray(item) ? [written] : written) as Piece
}

function cut(list: readonly unknown[], old: readonly unknown[]): Piece[] {
  const pieces: Piece[] = []
  const lastChanges = new Map<string, string>()
  const placesLike = finderIn(old)
  let next = 0

  for (let at = 0; at < list.length; ) {
    const item = list[at]
    // Most often the list goes on where the last piece left off, or has lost one item there.
    const near = [next, next + 1].filter((place) => place < old.length)
    const isSame = (place: number) => isAlike(old[place], item)
    const from = near.find(isSame) ?? placesLike(item).find(isSame)
    const copied = from === undefined ? 0 : lengthAlike(list, at, old, from)
    const counted = copied < SHORTEST_RUN && countedFrom(list, at)

    if (counted) {
      pieces.push(counted)
      at += counted[1]
    } else if (from !== undefined && copied >= (typeof item === 'object' ? 1 : SHORTEST_RUN)) {
      pieces.push([from, copied])
      at += copied
      next = from + copied
    } else {
      const piece = isObject(item)
        ? shortestFor(item, old, [...placesLike(item), ...near], lastChanges)
        : whole(item, true)
      if (Array.isArray(piece) && isObject(piece[1])) {
        for (const [key, change] of Object.entries(piece[1])) lastChanges.set(key, JSON.stringify(change))
      }
      pieces.push(piece)
      at += 1
    }
  }
  return pieces
}

function lengthAlike(list: readonly unknown[], at: number, old: readonly unknown[], from: number): number {
  const most = Math.min(list.length - at, old.length - from)
  let length = 0
  while (length < most && isAlike(list[at + length], old[from + length])) length += 1
  return length
}

/** A record as a change to one of the old ones, or else whole. */
function shortestFor(
  item: Patch,
  old: readonly unknown[],
  places: readonly number[],
  lastChanges: ReadonlyMap<string, string>,
): Piece {
  const sizeOf = (piece: Piece) => JSON.stringify(piece).length
  const ways: Piece[] = []
  for (const place of new Set(places)) {
    const model = old[place]
    if (!isObject(model)) continue
    const changes = Object.entries(compressed(diff(model, item) ?? {}, model, true) as Delta)
    const repeated = changes.flatMap(([key, change]) => (JSON.stringify(change) === lastChanges.get(key) ? key : []))
    const way: Changed = [place, Object.fromEntries(changes.filter(([key]) => !repeated.includes(key))), ...repeated]
    if (sizeOf(way) <= SHORT_ENOUGH && !isSmall(item)) return way
    ways.push(way)
  }
  return ways.reduce((best, way) => (sizeOf(way) < sizeOf(best) ? way : best), whole(item, true))
}

/** Finds the old items that share an item's rarest value, such as a prompt's id or else its fighter. */
function finderIn(old: readonly unknown[]): (item: unknown) => readonly number[] {
  let index: Map<unknown, number[]> | undefined
  return (item) => {
    index ??= placesByValue(old)
    let rarest: readonly number[] | undefined
    for (const value of valuesOf(item)) {
      const places = index.get(value)
      if (places && (!rarest || places.length < rarest.length)) rarest = places
    }
    return rarest?.slice(0, MODELS_TRIED) ?? []
  }
}

function placesByValue(list: readonly unknown[]): Map<unknown, number[]> {
  const index = new Map<unknown, number[]>()
  for (const [place, item] of list.entries()) {
    for (const value of valuesOf(item)) {
      if (index.has(value)) index.get(value)?.push(place)
      else index.set(value, [place])
    }
  }
  return index
}

/** The plain values by which an item can be known. A list inside it is known by its first. */
function valuesOf(item: unknown): unknown[] {
  if (typeof item !== 'object' || item === null) return [item]
  return Object.values(item)
    .map((part) => (Array.isArray(part) ? part[0] : part))
    .filter((value) => value !== undefined && typeof value !== 'object')
}

function countedFrom(list: readonly unknown[], at: number): Counted | undefined {
  const [first, second] = [list[at], list[at + 1]]
  if (typeof first !== 'string' || typeof second !== 'string') return undefined
  const step = numberIn(second) - numberIn(first)
  if (!Number.isSafeInteger(step)) return undefined
  let length = 0
  while (list[at + length] === idAfter(first, length * step)) length += 1
  return length >= SHORTEST_RUN ? [first, length, step] : undefined
}

function numberIn(id: string): number {
  return Number(id.slice(1))
}

function idAfter(id: string, by: number): string {
  return id.charAt(0) + (numberIn(id) + by)
}
