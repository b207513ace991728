import type { Credentials } from '@holmgang/protocol'
import { use, useEffect, useState } from 'react'
import { CurrentSystem } from '../../contract/screens'
import { fetchSystem } from '../../systems/registry'
import { Button } from '../../ui/button'
import { HomeLink, Loading, Notice } from '../../ui/notice'
import { t as common } from '../../words'
import { type Reel, reelOf } from './reel'
import { credentialsOf, type Fetched, fetchReplay } from './source'
import { Theatre } from './theatre'
import { loadWords, t } from './words'

export default function Page({ table, who, fight }: { table: string; who: string; fight: string }) {
  use(loadWords())
  const [credentials] = useState(() => credentialsOf(table, who))
  const [wanted, setWanted] = useState(() => ({ step: numberIn(new URLSearchParams(location.search).get('step')) }))
  const [got, setGot] = useState<Fetched<Reel> & { readonly for: object }>()
  useEffect(() => {
    let isWanted = true
    if (credentials)
      fetchReel(credentials, numberIn(fight), wanted.step).then((reel) => isWanted && setGot({ ...reel, for: wanted }))
    return () => {
      isWanted = false
    }
  }, [credentials, fight, wanted])

  if (credentials && got?.for !== wanted) return <Loading />
  if (!credentials || !got?.value) {
    return (
      <Notice title={t('refused.title')} text={got?.problem ?? t('refused.noKey')}>
        {credentials && <Button onClick={() => setWanted({ ...wanted })}>{common('tryAgain')}</Button>}
        <HomeLink />
      </Notice>
    )
  }
  return (
    <CurrentSystem value={got.value.screens}>
      <Theatre
        reel={got.value}
        table={table}
        credentials={credentials}
        step={wanted.step}
        onFetch={(step) => setWanted({ step })}
      />
    </CurrentSystem>
  )
}

function numberIn(text: string | null): number {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : 0
}

async function fetchReel(credentials: Credentials, fight: number, step: number): Promise<Fetched<Reel>> {
  const replay = await fetchReplay(credentials, fight, step)
  if (!replay.value) return replay
  try {
    const screens = await fetchSystem(replay.value.system)
    return { value: reelOf(replay.value, screens, await screens.loadTally()) }
  } catch {
    return { problem: common('broken.text') }
  }
}
