import type { AftermathView, Credentials } from '@holmgang/protocol'
import { useEffect, useState } from 'react'
import { type Highlight, scheduled } from '../contract/cue'
import { type SystemScreens, useScreens } from '../contract/screens'
import { bestOf } from '../show/highlights'
import { loadWords, t } from '../show/words'
import { fetchReplay } from '../table/replays'

/** The story has left the screens with its fight, so these come from the replay, which keeps the viewer's veils. */
async function fetchBest({ fight, fighters }: AftermathView, credentials: Credentials, screens: SystemScreens) {
  const [replay, script] = await Promise.all([fetchReplay(credentials, fight), screens.loadScript(), loadWords()])
  const steps = replay.value?.steps ?? []
  const context = { nameOf: (id: string) => fighters[id]?.name ?? '?' }
  return bestOf(steps.flatMap(({ passage }) => scheduled(passage.number, script.cuesOf(passage.events, context))))
}

export function BestMoments({ aftermath, credentials }: { aftermath: AftermathView; credentials: Credentials }) {
  const screens = useScreens()
  const [best, setBest] = useState<readonly Highlight[]>([])
  // biome-ignore lint/correctness/useExhaustiveDependencies: a fight that has been ended changes no more.
  useEffect(() => {
    // The aftermath is of use without them.
    fetchBest(aftermath, credentials, screens).then(setBest, () => {})
  }, [aftermath.fight])
  if (best.length === 0) return null
  return (
    <ol className="aftermath-best" aria-label={t('best.title')}>
      {best.map(({ kind, fighter, title, text }) => (
        <li key={kind} data-side={aftermath.fighters[fighter]?.side ?? 'heroes'}>
          <b className="name">{title}</b> {text}
        </li>
      ))}
    </ol>
  )
}
