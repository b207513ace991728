/** Works a thing out once for each object that it is asked of. States and sheets never change, so the answer holds. */
export function onceEach<Of extends object, Answer>(work: (of: Of) => Answer): (of: Of) => Answer {
  const answers = new WeakMap<Of, Answer>()
  return (of) => {
    let answer = answers.get(of)
    if (answer === undefined) {
      answer = work(of)
      answers.set(of, answer)
    }
    return answer
  }
}

/**
 * Keeps the latest results. The key must hold all that the work depends on,
 * so that what is kept saves time and never changes an answer.
 */
export function recentResults<Result>(most: number): (key: string, work: () => Result) => Result {
  const kept = new Map<string, Result>()
  return (key, work) => {
    const known = kept.get(key)
    if (known !== undefined) return known
    if (kept.size >= most) kept.delete(kept.keys().next().value as string)
    const result = work()
    kept.set(key, result)
    return result
  }
}
