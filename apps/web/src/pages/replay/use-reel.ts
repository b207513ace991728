import type { Credentials } from '@holmgang/protocol'
import { useEffect, useEffectEvent, useState } from 'react'
import { fetchSystem } from '../../systems/registry'
import { type Fetched, fetchReplay } from '../../table/replays'
import { t as common } from '../../words'
import { type Reel, reelOf } from './reel'

/** A fight's replay, fetched with the part that holds a step. There is nothing while it is on its way. */
export function useReel(credentials: Credentials | undefined, fight: number, firstStep: number) {
  const [wanted, setWanted] = useState({ step: firstStep })
  const [got, setGot] = useState<Fetched<Reel> & { readonly for: object }>()
  const fetchPart = useEffectEvent((step: number) => credentials && fetchReel(credentials, fight, step))
  useEffect(() => {
    let isWanted = true
    fetchPart(wanted.step)?.then((reel) => isWanted && setGot({ ...reel, for: wanted }))
    return () => {
      isWanted = false
    }
  }, [wanted])
  return {
    got: got?.for === wanted ? got : undefined,
    step: wanted.step,
    fetchAgain: (step: number) => setWanted({ step }),
  }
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
