import { use, useEffect, useState } from 'react'
import { whenReachable } from '../browser/reachable'
import type { Highlight, KeyedCue, Script } from '../contract/cue'
import type { SystemScreens } from '../contract/screens'
import { useScreens } from '../contract/screens'
import { bestOf } from '../show/highlights'
import { loadWords } from '../show/words'
import { useTable } from '../table/store'
import { useStoryCues } from './use-stage'

const loading = new WeakMap<SystemScreens, Promise<Script>>()

async function load(screens: SystemScreens): Promise<Script> {
  await whenReachable()
  return (await Promise.all([screens.loadScript(), loadWords()]))[0]
}

/** The best moments of the fight. The story holds only its latest passages, so those seen earlier are remembered here. */
export function useHighlights(): Highlight[] {
  const screens = useScreens()
  const script = loading.get(screens) ?? load(screens)
  loading.set(screens, script)
  const cues = useStoryCues(use(script))
  const oldest = useTable(({ story }) => story[0]?.number ?? 0)
  const [seen, setSeen] = useState<readonly KeyedCue[]>([])
  useEffect(() => {
    const isGone = ({ key }: KeyedCue) => Number.parseInt(key, 10) < oldest
    setSeen((before) => [...before.filter(isGone), ...cues.filter(({ highlight }) => highlight)])
  }, [cues, oldest])
  return bestOf(seen)
}
