import { type Passage, patched, patchOf, type Snapshot, shorthandReader, type Update } from '@holmgang/protocol'

/** A client keeps more of the story than a snapshot carries, but not all of an endless fight. */
const LONGEST_STORY = 600

/** The client's copy of its view, after an update. Nothing, if the update is not the next one. */
export function advanced(replica: Snapshot, update: Update): Snapshot | undefined {
  const { n, delta, passage, story } = update
  if (n !== replica.n + 1) return undefined
  const patch = delta ? patchOf(delta, replica.view) : update.patch
  const view = patch ? patched(replica.view, patch) : replica.view
  const earlier: readonly Passage[] = story ?? (view.fight?.number === replica.view.fight?.number ? replica.story : [])
  const kept = passage ? earlier.concat(passage) : earlier
  return { ...replica, n, view, story: kept.length > LONGEST_STORY ? kept.slice(-LONGEST_STORY) : kept }
}

/** Reads the updates that follow a snapshot. */
export function readerFor({ words = [] }: Snapshot): (sent: Update | string) => Update {
  const read = shorthandReader(words)
  return (sent) => (typeof sent === 'string' ? (read(sent) as Update) : sent)
}
