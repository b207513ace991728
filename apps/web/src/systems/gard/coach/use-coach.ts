import { useEffect, useState } from 'react'
import type { Question, Reply } from './worker'
import CoachWorker from './worker?worker'

/** The coach's latest reply. One worker takes all of a component's questions, since it keeps what it has worked out. */
export function useCoach(question: Question | undefined): Reply & { readonly hasFailed?: true } {
  const [worker, setWorker] = useState<Worker>()
  const [reply, setReply] = useState<ReturnType<typeof useCoach>>({})
  useEffect(() => {
    const started = new CoachWorker()
    started.onmessage = ({ data }: MessageEvent<Reply>) => setReply(data)
    started.onerror = () => setReply({ hasFailed: true })
    setWorker(started)
    return () => started.terminate()
  }, [])
  useEffect(() => void (question && worker?.postMessage(question)), [worker, question])
  return reply
}
