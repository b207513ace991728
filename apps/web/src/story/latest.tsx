import type { FighterId } from '@holmgang/rules'
import { Fragment } from 'react'
import { useNameOf } from '../table/roster'
import { useTable } from '../table/store'
import { pairLabel, type StoryLine, sentenceOf, useStory } from './chapters'

/** How many of the last lines keep their reasons. Those before them shrink to their results. */
const TOLD_IN_FULL = 2
const MOST_LINES = 7

function concerns({ about = [] }: StoryLine, fighters: readonly FighterId[]): boolean {
  return about.some((id) => fighters.includes(id))
}

/** The latest round of these fighters, in a few sentences. */
export function Latest({ about, otherwise }: { about: readonly FighterId[]; otherwise: string }) {
  const story = useStory()
  const nameOf = useNameOf()
  const theirs = story.lines.filter((line) => concerns(line, about) && !story.undone.has(line.passage))
  const round = theirs.slice(
    Math.max(
      0,
      theirs.findLastIndex(({ heading }) => heading),
    ),
  )
  const lines = round.filter((line) => !line.minor || line === round.at(-1)).slice(-MOST_LINES)
  if (lines.length === 0) return <span className="muted">{otherwise}</span>

  // In a crowd a bare result would not say whose it is, so there are fewer lines, each of them whole.
  const isCrowd = new Set(round.flatMap((line) => line.about ?? [])).size > 2
  const last = lines.slice(-TOLD_IN_FULL)
  return (isCrowd ? last : lines).map((line) => (
    <Fragment key={line.key}>
      {!line.result || last.includes(line) ? (
        <>
          {isCrowd && pairLabel(line, nameOf)}
          {line.reason} <b>{line.result}</b>
        </>
      ) : (
        <span className="muted">{line.result}</span>
      )}{' '}
    </Fragment>
  ))
}

/** Reads each result out to a screen reader as it happens: those of these fighters, or else all. */
export function Announcer({ about }: { about?: readonly FighterId[] }) {
  const fresh = useTable((table) => table.fresh?.number)
  const lines = useStory().lines.filter(
    (line) => line.passage === fresh && (!about || !line.about?.length || concerns(line, about)),
  )
  return (
    <p className="unseen" aria-live="polite">
      {lines.map(sentenceOf).join(' ')}
    </p>
  )
}
