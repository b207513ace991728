import type { Line } from '@holmgang/rules/engine/words'
import { useMemo } from 'react'
import { useScreens } from '../systems/current'
import { useRoster } from '../table/roster'
import { useTable } from '../table/store'

export interface StoryLine extends Line {
  readonly key: string
  readonly passage: number
}

/** The lines under one heading, such as a round's. */
export interface Chapter {
  readonly key: string
  readonly heading: string | undefined
  readonly lines: StoryLine[]
}

/** The fight so far in the viewer's language, oldest first. */
export function useChapters(): readonly Chapter[] {
  const { tell } = useScreens()
  const story = useTable((table) => table.story)
  const roster = useRoster()

  return useMemo(() => {
    const chapters: Chapter[] = []
    for (const { number, events } of story) {
      for (const [index, event] of events.entries()) {
        const line = { ...tell(event, (id) => roster[id]?.name ?? '?'), key: `${number}.${index}`, passage: number }
        const open = chapters.at(-1)
        if (open && !line.heading) open.lines.push(line)
        else chapters.push({ key: line.key, heading: line.heading, lines: [line] })
      }
    }
    return chapters
  }, [story, roster, tell])
}

export function sentenceOf({ reason, result }: Line): string {
  return result ? `${reason} ${result}` : reason
}
