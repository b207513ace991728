import { extra } from '../ui/extra'
import type { Fetched } from '../words'
import { useTable } from './store'

export const useShowsOdds = () => useTable((table) => !!table.view?.odds)

/** A part that shows odds, and is fetched only if the table has them on. */
export function whileOddsShown<Props extends object>(load: () => Promise<Fetched<Props>>) {
  const Part = extra(load)
  return (props: Props) => useShowsOdds() && <Part {...props} />
}
