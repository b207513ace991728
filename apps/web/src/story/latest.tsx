import type { FighterId } from '@holmgang/rules'
import { useIsBattle, useNameOf } from '../table/roster'
import { useTable } from '../table/store'
import { captionsOf, textOf } from './caption'
import { pairLabel, sentenceOf, useStory } from './chapters'
import { Fitted } from './fitted'

/** What has just happened to these fighters, in as many sentences as there is room for in the box that clips it. */
export function Latest({ about, otherwise }: { about: readonly FighterId[]; otherwise: string }) {
  const captions = captionsOf(useStory().entries, about)
  if (captions[0]) return <Fitted key={captions.map(textOf).join()} captions={captions} />

  const sentences = (otherwise.match(/\S.*?(?:[.!?](?= )|$)/g) ?? []).map((plain) => ({ key: plain, plain }))
  return (
    <span className="muted">
      <Fitted
        key={otherwise}
        captions={sentences.map((_, dropped) => sentences.slice(0, sentences.length - dropped))}
      />
    </span>
  )
}

/** Reads each result out to a screen reader as it happens: those of these fighters, or else all. */
export function Announcer({ about }: { about?: readonly FighterId[] }) {
  const fresh = useTable((table) => table.fresh?.number)
  const nameOf = useNameOf()
  const isBattle = useIsBattle()
  const lines = useStory().lines.filter(
    (line) => line.passage === fresh && (!about || !line.about?.length || line.about.some((id) => about.includes(id))),
  )
  return (
    <p className="unseen" aria-live="polite">
      {lines.map((line) => `${(isBattle && pairLabel(line, nameOf)) || ''}${sentenceOf(line)}`).join(' ')}
    </p>
  )
}
