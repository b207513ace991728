import type { Highlight, KeyedCue } from '../contract/cue'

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
