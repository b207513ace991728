import type { Teller } from '../../engine/words'
import type { GardEvent } from '../events'
import { english } from './english'
import { tell } from './tell'

export const gardTeller: Teller<GardEvent> = { english, tell }
