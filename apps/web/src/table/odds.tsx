import type { OwnPrompt } from '@holmgang/protocol'
import { extra, type Fetched } from '../ui/extra'
import { useTable } from './store'

export interface OddsProps {
  readonly prompt: OwnPrompt
  /** The option, with whatever rides along with it. */
  readonly answer: Readonly<Record<string, string>>
  /** How much room there is: lines of words, one short line, or a figure or two inside a button. */
  readonly room: 'lines' | 'line' | 'key'
}

export const useShowsOdds = () => useTable((table) => !!table.view?.odds)

/** A part that shows odds, and is fetched only if the table has them on. */
export function whileOddsShown<Props extends object>(load: () => Promise<Fetched<Props>>) {
  const Part = extra(load)
  return (props: Props) => useShowsOdds() && <Part {...props} />
}
