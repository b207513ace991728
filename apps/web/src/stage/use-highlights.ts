import { use, useEffect, useState } from 'react'
import { fetchOnce } from '../browser/reachable'
import type { Highlight, KeyedCue } from '../contract/cue'
import { useScreens } from '../contract/screens'
import { bestOf } from '../show/highlights'
import { loadWords } from '../show/words'
import { useTable } from '../table/store'
import { useStoryCues } from './use-stage'

/** The best moments of the fight. The story holds only its latest passages, so those seen earlier are remembered here. */
export function useHighlights(): Highlight[] {
  const cues = useStoryCues(use(fetchOnce(useScreens().loadScript, loadWords)))
  const oldest = useTable(({ story }) => story[0]?.number ?? 0)
  const [seen, setSeen] = useState<readonly KeyedCue[]>([])
  useEffect(() => {
    const isGone = ({ key }: KeyedCue) => Number.parseInt(key, 10) < oldest
    setSeen((before) => [...before.filter(isGone), ...cues.filter(({ highlight }) => highlight)])
  }, [cues, oldest])
  return bestOf(seen)
}
