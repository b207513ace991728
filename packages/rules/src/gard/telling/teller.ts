import type { Teller } from '../../engine/words'
import type { Told } from '../told'
import { english } from './english'
import { tell } from './tell'

export const gardTeller: Teller<Told> = { english, tell }
