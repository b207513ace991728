import type { FighterId } from '@holmgang/rules'
import type { Line } from '@holmgang/rules/engine'

export interface StoryLine extends Line {
  readonly key: string
  readonly passage: number
  /** Someone in it rolled real dice. */
  readonly typed?: boolean
}

/** One line of the log: an exchange with all its lines, or something that stands alone, such as a ruling. */
export interface Entry {
  readonly key: string
  readonly lines: readonly StoryLine[]
  readonly about: ReadonlySet<FighterId>
  readonly isExchange: boolean
  readonly isUndone: boolean
  /** The places of its first and its last line in the whole story. */
  readonly first: number
  readonly last: number
  /** When it happened, such as "Bout 2 · Round 1". What came before the first round has none. */
  readonly heading: string | undefined
}

/** Where the fight stands at the end of the story. */
export interface Present {
  readonly bout?: string | undefined
  moment(fighter: FighterId | undefined): string
}

type Time = Pick<Line, 'heading' | 'awaited'>

interface Draft extends Omit<Entry, 'heading'> {
  readonly lines: StoryLine[]
  readonly about: Set<FighterId>
  last: number
  time?: Time | undefined
}

/** The story as entries, in the order that they were last added to. Sub-fights are played at once, so their lines are mixed. */
export function entriesOf(lines: readonly StoryLine[], undone: ReadonlySet<number>, present: Present): Entry[] {
  const drafts = gathered(lines, undone)
  const endings = drafts.filter(({ lines: [line] }) => line?.ends)
  return drafts.map(({ time, ...entry }) => {
    if (!time) return { ...entry, heading: present.moment([...entry.about][0]) }
    const bout = endings.find(({ last, isUndone }) => last >= entry.last && !isUndone)?.lines[0]?.ends ?? present.bout
    return { ...entry, heading: time.heading && [...new Set([bout, time.heading])].filter(Boolean).join(' · ') }
  })
}

function gathered(lines: readonly StoryLine[], undone: ReadonlySet<number>): Draft[] {
  const drafts: Draft[] = []
  /** What was done between the rules' steps. Only the next step shows whether a new round had begun by then. */
  let untimed: Draft[] = []
  let latest: { readonly time: Time; readonly passage: number } | undefined

  for (const [place, line] of lines.entries()) {
    const { key, heading, awaited = false, exchange, about = [], passage } = line
    const isUndone = undone.has(passage)
    const host = hostOf(line, drafts, isUndone)
    const draft: Draft = host ?? {
      key,
      lines: [],
      about: new Set(),
      isExchange: !!exchange,
      isUndone,
      first: place,
      last: place,
    }
    if (host) drafts.splice(drafts.lastIndexOf(host), 1)
    else if (heading) draft.time = { heading, awaited }
    else if (latest?.passage === passage) draft.time = latest.time
    else if (exchange && (exchange !== 'follows' || about.length > 1))
      draft.time = timeOf(about, drafts) ?? latest?.time
    drafts.push(draft)
    draft.lines.push(line)
    draft.last = place
    for (const id of about) draft.about.add(id)

    const { time } = draft
    if (!time) {
      if (!host) untimed.push(draft)
      continue
    }
    for (const earlier of untimed) {
      if (!time.awaited) earlier.time = heading ? (latest?.time ?? {}) : time
      else if (meet(earlier.about, draft.about)) earlier.time = time
    }
    untimed = untimed.filter((earlier) => !earlier.time)
    latest = { time, passage }
  }
  return drafts
}

/** The exchange that a line belongs to. What is undone is kept apart from what stands. */
function hostOf({ exchange, about = [] }: Line, drafts: readonly Draft[], isUndone: boolean): Draft | undefined {
  if (exchange !== 'follows' && exchange !== 'strikes') return undefined
  const isTheirs = (draft: Draft) =>
    about.every((id) => draft.about.has(id)) || (draft.isExchange && [...draft.about].every((id) => about.includes(id)))
  // A fall that a ruling brought about is no part of the blow before it.
  const host = drafts.findLast(
    (draft) => isTheirs(draft) && (isUndone || !draft.isUndone) && (draft.isExchange || about.length === 1),
  )
  if (!host?.isExchange || host.isUndone !== isUndone) return undefined
  return exchange === 'strikes' && host.lines.some((line) => line.exchange === 'strikes' || isGrave(line))
    ? undefined
    : host
}

/** The round of fighters who keep their own time. */
function timeOf(about: readonly FighterId[], drafts: readonly Draft[]): Time | undefined {
  const time = drafts.findLast((draft) => draft.time && meet(draft.about, new Set(about)))?.time
  return time?.awaited ? time : undefined
}

/** What is about nobody is about everyone. */
function meet(some: ReadonlySet<FighterId>, others: ReadonlySet<FighterId>): boolean {
  return some.size === 0 || others.size === 0 || [...some].some((id) => others.has(id))
}

/** What an entry comes to: all the harm that was done in it, and the last thing that counted. */
export function gistOf({ lines }: Pick<Entry, 'lines'>): StoryLine[] {
  const latest = lines.findLast(({ weight }) => weight) ?? lines.at(-1)
  return lines.filter((line) => line === latest || isGrave(line))
}

export function isGrave({ weight }: Line): boolean {
  return weight === 'harm' || weight === 'fall'
}

/** It says no more than its heading does. */
export function isBareHeading({ lines: [line] }: Entry): boolean {
  return !!line?.heading && !!line.minor && !line.about
}

export function briefOf({ brief, reason, result }: Line): string {
  return brief ?? [reason, result].filter(Boolean).join(' ')
}
