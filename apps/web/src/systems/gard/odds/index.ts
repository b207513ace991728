import { oddsFrom } from '../../../odds/load'
import { whileOddsShown } from '../../../table/odds'

export const Odds = oddsFrom(() => import('@holmgang/rules/gard/odds'))

/** A card's odds are too many for its face. */
export const OddsButton = whileOddsShown(() => import('./button'))
