import { Fragment, memo, Suspense, useState } from 'react'
import { useScreens } from '../contract/screens'
import { useTable } from '../table/store'
import { Button } from '../ui/button'
import { Die } from '../ui/fighter/die'
import { t } from '../words'
import { useStory } from './chapters'
import { briefOf, type Entry, gistOf, isBareHeading, isGrave, type StoryLine } from './entries'
import './log.css'

const ENTRIES_AT_A_TIME = 60

/** Everything that has happened, the newest first. An exchange is one line, which opens to the rest. */
export default function Log({ hint }: { hint?: string }) {
  const entries = useStory().entries.filter((entry) => !isBareHeading(entry))
  const [count, setCount] = useState(ENTRIES_AT_A_TIME)
  if (entries.length === 0) return <p className="muted">{t('log.empty')}</p>

  const shown = entries.slice(-count).reverse()
  return (
    <ol className="log">
      {hint && <li className="muted">{hint}</li>}
      {shown.map((entry, at) => {
        const isFirst = entry.heading !== shown[at - 1]?.heading
        return (
          <li key={entry.key} data-first={isFirst || undefined}>
            {isFirst && entry.heading && <h3 className="caption">{entry.heading}</h3>}
            <Row entry={entry} />
          </li>
        )
      })}
      {entries.length > count && (
        <li data-first>
          <Button onClick={() => setCount(count + ENTRIES_AT_A_TIME)}>{t('log.earlier')}</Button>
        </li>
      )}
    </ol>
  )
}

const Row = memo(
  ({ entry }: { entry: Entry }) => {
    const { Rules } = useScreens()
    const [open, setOpen] = useState(false)
    const { lines, isExchange, isUndone } = entry
    const gist = gistOf(entry)
    const rules = [...new Set(lines.flatMap((line) => line.rules ?? []))]
    const isQuiet = isUndone || (isExchange ? gist.every(({ weight }) => weight === 'step') : gist[0]?.minor)
    const className = isQuiet ? 'entry muted' : 'entry'
    const Words = isUndone ? 'del' : 'span'
    const summary = (
      <>
        <Words>
          {gist.map((line) => (
            <Fragment key={line.key}>{isExchange ? <Brief line={line} /> : <Sentence line={line} />} </Fragment>
          ))}
          {lines.some(({ typed }) => typed) && <span className="mark">{t('log.typed')}</span>}
        </Words>
        {!isExchange && <Dice line={gist[0]} />}
      </>
    )
    if (!isExchange && rules.length === 0 && !gist[0]?.sums) return <p className={className}>{summary}</p>

    return (
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className={className}>{summary}</summary>
        <div className="why">
          {lines.map((line) => (
            <div key={line.key}>
              {/* These are there while it is closed too, for the browser's search to find. */}
              {isExchange && (
                <p className="why-line">
                  <Words>
                    <Sentence line={line} />
                  </Words>
                  {open && <Dice line={line} />}
                </p>
              )}
              {open &&
                [...new Set(line.sums)].map((sum) => (
                  <p key={sum} className="muted">
                    {sum}
                  </p>
                ))}
            </div>
          ))}
          <Suspense>{open && rules.length > 0 && <Rules only={rules} />}</Suspense>
        </div>
      </details>
    )
  },
  // Entries are gathered anew for each passage, but their lines are worded once.
  ({ entry: was }, { entry }) =>
    was.isUndone === entry.isUndone &&
    was.lines.length === entry.lines.length &&
    was.lines.at(-1) === entry.lines.at(-1),
)

function Brief({ line }: { line: StoryLine }) {
  return isGrave(line) ? <b>{briefOf(line)}</b> : briefOf(line)
}

function Sentence({ line: { reason, result, quote } }: { line: StoryLine }) {
  return (
    <>
      {reason} <b>{result}</b> {quote && <q>{quote}</q>}
    </>
  )
}

function Dice({ line }: { line: StoryLine | undefined }) {
  const roster = useTable((table) => table.view?.roster)
  return line?.dice?.map(({ fighter, face, failed }) => (
    <Die key={fighter} face={face} failed={failed} side={roster?.[fighter]?.side} />
  ))
}
