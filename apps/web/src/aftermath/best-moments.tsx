import type { AftermathView, Credentials, Replay } from '@holmgang/protocol'
import { useEffect, useState } from 'react'
import { addressOf } from '../browser/addresses'
import { type Highlight, scheduled } from '../contract/cue'
import { type SystemScreens, useScreens } from '../contract/screens'
import { bestOf } from '../show/highlights'
import { loadWords, t } from '../show/words'

/** The story has left the screens with its fight, so these come from the replay, which keeps the viewer's veils. */
async function fetchBest({ fight, fighters }: AftermathView, credentials: Credentials, screens: SystemScreens) {
  const body = JSON.stringify({ ...credentials, fight })
  const asked = fetch(addressOf('/api/replay'), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  })
  const [response, script] = await Promise.all([asked, screens.loadScript(), loadWords()])
  if (!response.ok) return []
  const { steps }: Replay = await response.json()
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
