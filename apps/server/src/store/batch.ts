interface Waiter<Item, Outcome> {
  readonly item: Item
  resolve(outcome: Outcome): void
  reject(error: unknown): void
}

/** Gathers the items of one turn of the event loop, so that many tables' commits share one sync to disk. */
export function batching<Item, Outcome>(run: (items: readonly Item[]) => Outcome[]): (item: Item) => Promise<Outcome> {
  let waiters: Waiter<Item, Outcome>[] = []

  function flush(): void {
    const batch = waiters
    waiters = []
    try {
      const outcomes = run(batch.map(({ item }) => item))
      for (const [index, outcome] of outcomes.entries()) batch[index]?.resolve(outcome)
    } catch (error) {
      for (const { reject } of batch) reject(error)
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiters.push({ item, resolve, reject }) === 1) setImmediate(flush)
    })
}
