/** `flatMap` for what runs many times a round. On Node 20 the built-in one is about ten times slower. */
export function gather<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const gathered: U[] = []
  for (const item of items) for (const one of each(item)) gathered.push(one)
  return gathered
}
