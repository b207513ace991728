import { use, useEffect, useState } from 'react'
import { whenReachable } from '../browser/reachable'
import type { Highlight, KeyedCue, Script } from '../contract/cue'
import { type SystemScreens, useScreens } from '../contract/screens'
import { loadWords } from '../show/words'
import { useTable } from '../table/store'
import { useStoryCues } from './use-stage'

const MOST = 3

/** The heaviest of each kind, in the order that they happened. The hardest blow always has a place, and rarer things the rest. */
export function bestOf(cues: readonly KeyedCue[]): Highlight[] {
  const all = cues.flatMap(({ highlight }) => highlight ?? [])
  const heaviest = new Map<string, Highlight>()
  for (const one of all) if (one.weight >= (heaviest.get(one.kind)?.weight ?? 0)) heaviest.set(one.kind, one)
  const commonness = ({ kind }: Highlight) => (kind === 'blow' ? 0 : all.filter((one) => one.kind === kind).length)
  const best = [...heaviest.values()].sort((one, other) => commonness(one) - commonness(other)).slice(0, MOST)
  return all.filter((one) => best.includes(one))
}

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
