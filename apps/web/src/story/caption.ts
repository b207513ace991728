import type { FighterId } from '@holmgang/rules'
import { WEIGHTS } from '@holmgang/rules/engine'
import { briefOf, type Entry, gistOf, isGrave, type StoryLine } from './entries'

/** A line as a caption tells it. */
export interface Phrase {
  readonly key: string
  readonly plain?: string | undefined
  readonly stressed?: string | undefined
}

export type Caption = readonly Phrase[]

/** More is not read at a glance, however much room there is. */
const MOST_PHRASES = 6

/**
 * The ways to tell what has just happened to these fighters, from the fullest to a single sentence.
 * Each leaves out whole sentences, the least important first, and those that are left say who did what.
 */
export function captionsOf(entries: readonly Entry[], fighters: readonly FighterId[]): Caption[] {
  const recent = latestOf(entries.filter(({ about, isUndone }) => !isUndone && fighters.some((id) => about.has(id))))
  const newest = recent.findLast(({ isExchange }) => isExchange)
  // Where several pairs act at once, a reason would not say whose it is.
  const isAlone = newest && !recent.some((entry) => entry !== newest && entry.isExchange && entry.last > newest.first)
  const passage = recent.at(-1)?.lines.at(-1)?.passage
  const ranked = recent
    .flatMap((entry) => gistOf(entry).map((line) => ({ line, rank: rankOf(line, entry, passage) })))
    .sort((one, other) => one.rank - other.rank)
    .slice(-MOST_PHRASES)
    .map(({ line }) => line)

  const inOrder = recent.toSorted((one, other) => one.first - other.first)
  const briefly = (entry: Entry, chosen: readonly StoryLine[]) =>
    entry.lines.filter((line) => chosen.includes(line)).map(brief)
  const fully = (entry: Entry) =>
    entry.isExchange ? briefly(entry, ranked) : entry.lines.filter((line) => ranked.includes(line)).map(whole)
  const tellings = isAlone ? tellingsOf(newest) : [undefined]
  const captions = [
    ...tellings.map((telling) => inOrder.flatMap((entry) => (entry === newest && telling) || fully(entry))),
    ...ranked.map((_, dropped) => inOrder.flatMap((entry) => briefly(entry, ranked.slice(dropped)))),
  ]
  return shrinking(captions)
}

/** The latest exchange, those that went on beside it or in the same step, and whatever has been done since. */
function latestOf(entries: readonly Entry[]): Entry[] {
  const newest = entries.findLast(({ isExchange }) => isExchange)
  const passage = (newest ?? entries.at(-1))?.lines.at(-1)?.passage
  const asides = entries.filter((entry) => !entry.isExchange && (entry === entries.at(-1) || !entry.lines[0]?.minor))
  const isRecent = (entry: Entry) =>
    entry.lines.at(-1)?.passage === passage ||
    (!!newest && entry.last > (entry.isExchange ? newest.first : newest.last))
  return entries.filter((entry) => isRecent(entry) && (entry.isExchange || asides.includes(entry)))
}

/** What waits for an answer gives way only to a fall. A blow or a ruling that is new comes before any that is not. */
function rankOf(line: StoryLine, entry: Entry, passage: number | undefined): number {
  const news = WEIGHTS.length
  if (line.weight === 'call') return news + WEIGHTS.indexOf('harm') + 0.5
  const rank = line.weight
    ? WEIGHTS.indexOf(line.weight)
    : entry.isExchange || line.minor
      ? -1
      : WEIGHTS.indexOf('call')
  return rank > WEIGHTS.indexOf('step') && line.passage === passage ? news + rank : rank
}

/** An exchange with its reasons. They go from the start, and the line before the first whole one says whom it is about. */
function tellingsOf({ lines }: Entry): Caption[] {
  const major = lines.filter((line) => !line.minor || line === lines.at(-1))
  return major.map((_, from) => {
    const head = major.slice(0, from).filter(({ weight }) => weight)
    const rest = major.slice(from).map((line) => (line.minor ? brief(line) : whole(line)))
    return [...head.filter((line) => isGrave(line) || line === head.at(-1)).map(brief), ...rest]
  })
}

function whole({ key, reason, result }: StoryLine): Phrase {
  return { key, plain: reason, stressed: result }
}

function brief(line: StoryLine): Phrase {
  return { key: line.key, [isGrave(line) ? 'stressed' : 'plain']: briefOf(line) }
}

export function textOf(caption: Caption): string {
  return caption
    .flatMap(({ plain, stressed }) => [plain, stressed])
    .filter(Boolean)
    .join(' ')
}

/** A caption that is no shorter than one before it would fit no better. */
function shrinking(captions: readonly Caption[]): Caption[] {
  let shortest = Number.POSITIVE_INFINITY
  return captions.filter((caption) => {
    const { length } = textOf(caption)
    const isShorter = length > 0 && length < shortest && caption.length <= MOST_PHRASES
    if (isShorter) shortest = length
    return isShorter
  })
}
