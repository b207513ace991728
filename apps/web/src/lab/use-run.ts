import { secureDraw } from '@holmgang/dice'
import type { FightTrial, Progress, WeaponTrial } from '@holmgang/rules/lab'
import { useEffect, useState } from 'react'
import type { Stock } from '../contract/stock'

type Unseeded = Omit<FightTrial, 'seed'> | Omit<WeaponTrial, 'seed'>

export interface LabRun<Result> {
  readonly status: 'running' | 'done' | 'cancelled' | 'failed'
  /** Left out until the first fight has been played. */
  readonly progress?: Progress<Result> | undefined
  cancel(): void
  again(): void
}

type Seen<Result> = Pick<LabRun<Result>, 'status' | 'progress'>

/** Plays a trial in a worker of its own, and begins again whenever it is given another. */
export function useRun<Result>({ LabWorker }: Stock, trial: Unseeded): LabRun<Result> {
  const [seed, setSeed] = useState(newSeed)
  const [seen, setSeen] = useState<Seen<Result>>({ status: 'running' })
  const [worker, setWorker] = useState<Worker>()

  useEffect(() => {
    const started = new LabWorker()
    started.onmessage = ({ data: progress }: MessageEvent<Progress<Result>>) => {
      const isDone = progress.done === progress.total
      if (isDone) end(started)
      setSeen({ status: isDone ? 'done' : 'running', progress })
    }
    started.onerror = () => setSeen({ status: 'failed' })
    started.postMessage({ ...trial, seed })
    setWorker(started)
    setSeen({ status: 'running' })
    return () => end(started)
  }, [LabWorker, trial, seed])

  return {
    ...seen,
    cancel() {
      if (worker) end(worker)
      setSeen(({ progress }) => ({ status: 'cancelled', progress }))
    },
    again: () => setSeed(newSeed()),
  }
}

const newSeed = () => secureDraw(2 ** 31)

/** What it has already sent must not land among the results of the next. */
function end(worker: Worker): void {
  worker.onmessage = null
  worker.onerror = null
  worker.terminate()
}
