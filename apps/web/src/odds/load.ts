import type { OddsOf } from '@holmgang/rules/engine'
import { createElement } from 'react'
import type { OddsProps } from '../contract/screens'
import { whileOddsShown } from '../table/odds'

/** A system's `Odds`, from the rules that work them out. */
export function oddsFrom<View>(rules: () => Promise<{ oddsOf: OddsOf<View> }>) {
  return whileOddsShown(async () => {
    const [{ oddsOf }, { OptionOdds, loadWords }] = await Promise.all([rules(), import('./option')])
    return { loadWords, default: (props: OddsProps) => createElement(OptionOdds<View>, { ...props, oddsOf }) }
  })
}
