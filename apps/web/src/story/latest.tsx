import { Fragment } from 'react'
import { useTable } from '../table/store'
import { type StoryLine, sentenceOf, useChapters } from './lines'

/** How many of the last lines keep their reasons. Those before them shrink to their results. */
const TOLD_IN_FULL = 2

/** The latest round in a few sentences. */
export function Latest({ otherwise }: { otherwise: string }) {
  const all = useChapters().at(-1)?.lines ?? []
  const lines = all.filter((line) => !line.minor || line === all.at(-1))
  if (lines.length === 0) return <span className="muted">{otherwise}</span>

  const inFull = (line: StoryLine) => !line.result || lines.slice(-TOLD_IN_FULL).includes(line)
  return lines.map((line) => (
    <Fragment key={line.key}>
      {inFull(line) ? (
        <>
          {line.reason} <b>{line.result}</b>
        </>
      ) : (
        <span className="muted">{line.result}</span>
      )}{' '}
    </Fragment>
  ))
}

/** Reads each result out to a screen reader as it happens. */
export function Announcer() {
  const fresh = useTable((table) => table.fresh?.number)
  const lines = useChapters().flatMap((chapter) => chapter.lines.filter(({ passage }) => passage === fresh))
  return (
    <p className="unseen" aria-live="polite">
      {lines.map(sentenceOf).join(' ')}
    </p>
  )
}
