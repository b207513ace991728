import { Suspense, useState } from 'react'
import { useScreens } from '../systems/current'
import { useRoster } from '../table/roster'
import { Die } from '../ui/die'
import { t } from '../words'
import { type StoryLine, useChapters } from './lines'
import './log.css'

/** Everything that has happened, the latest round first. Each line opens to its sums and rules. */
export function Log() {
  const chapters = useChapters()
  if (chapters.length === 0) return <p className="muted">{t('log.empty')}</p>
  return (
    <ol className="log">
      {chapters.toReversed().map(({ key, heading, lines }) => (
        <li key={key}>
          {heading && <h3 className="caption">{heading}</h3>}
          {lines.map((line) => (
            <Entry key={line.key} line={line} />
          ))}
        </li>
      ))}
    </ol>
  )
}

function Entry({ line }: { line: StoryLine }) {
  const { Rules } = useScreens()
  const [open, setOpen] = useState(false)
  const className = line.minor ? 'entry muted' : 'entry'
  const sentence = (
    <>
      <span>
        {line.reason} <b>{line.result}</b>
      </span>
      <Dice line={line} />
    </>
  )
  if (!line.sums && !line.rules) return <p className={className}>{sentence}</p>
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={className}>{sentence}</summary>
      {open && (
        <div className="why">
          {line.sums?.map((sum) => (
            <p key={sum}>{sum}</p>
          ))}
          <Suspense>{line.rules && <Rules only={line.rules} />}</Suspense>
        </div>
      )}
    </details>
  )
}

function Dice({ line }: { line: StoryLine }) {
  const roster = useRoster()
  return line.dice?.map(({ fighter, face, failed }) => (
    <Die key={fighter} face={face} failed={failed} side={roster[fighter]?.side} />
  ))
}
