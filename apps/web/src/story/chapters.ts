import type { Passage } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { Line } from '@holmgang/rules/engine'
import type { SystemScreens } from '../contract/screens'
import { useScreens } from '../contract/screens'
import { useNameOf } from '../table/roster'
import { useTable } from '../table/store'
import { type Entry, entriesOf, type Present, type StoryLine } from './entries'
import { tellNote } from './notes'

export type { StoryLine }

/** The fight so far in the viewer's language, oldest first. */
export interface Story {
  readonly lines: readonly StoryLine[]
  readonly entries: readonly Entry[]
  /** Nothing is erased. A passage that was undone is struck out. */
  readonly undone: ReadonlySet<number>
}

// Several screens read the story on every change, so each passage is worded once and each story bound once.
const worded = new WeakMap<Passage, StoryLine[]>()
const bound = new WeakMap<readonly Passage[], { readonly story: Story; readonly scene: unknown }>()

export function useStory(): Story {
  const screens = useScreens()
  const nameOf = useNameOf()
  const passages = useTable((table) => table.story)
  const scene = useTable((table) => table.view?.fight?.scene)
  const known = bound.get(passages)
  if (known && known.scene === scene) return known.story

  const lines = passages.flatMap((passage) => linesOf(passage, screens, nameOf))
  const undone = new Set(
    passages.flatMap(({ notes = [] }) => notes.flatMap((note) => (note.type === 'undone' ? note.steps : []))),
  )
  const story = { lines, entries: entriesOf(lines, undone, presentOf(screens, scene)), undone }
  bound.set(passages, { story, scene })
  return story
}

export function presentOf(screens: SystemScreens, scene: unknown): Present {
  if (!scene) return { moment: () => '' }
  return { bout: screens.bout?.(scene), moment: (fighter) => screens.moment(scene, fighter) }
}

function linesOf(passage: Passage, screens: SystemScreens, nameOf: (id: FighterId) => string): StoryLine[] {
  const lines = worded.get(passage) ?? tellPassage(passage, screens, nameOf)
  worded.set(passage, lines)
  return lines
}

export function tellPassage(passage: Passage, screens: SystemScreens, nameOf: (id: FighterId) => string): StoryLine[] {
  const { number, notes = [], events, typed } = passage
  const worded = events.map((event, index) => {
    const line = screens.tell(event, nameOf)
    return { ...line, typed: !!line.sums && !!typed?.[index]?.some((id) => line.about?.includes(id)) }
  })
  return [...notes.map((note) => tellNote(note, screens, nameOf)), ...worded].map((line, index) => ({
    ...line,
    key: `${number}.${index}`,
    passage: number,
  }))
}

export function sentenceOf({ reason, result, quote }: Line): string {
  return [reason, result, quote].filter(Boolean).join(' ')
}

/** Where several pairs share a round, a line that names neither of its own is headed with them. */
export function pairLabel(line: Line, nameOf: (id: FighterId) => string): string | undefined {
  const names = (line.about ?? []).map(nameOf)
  return names.length === 2 && !names.some((name) => sentenceOf(line).includes(name))
    ? `${names.join(' · ')}: `
    : undefined
}
