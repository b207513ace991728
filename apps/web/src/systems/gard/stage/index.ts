import { EMPTY_STAGE } from '../../../stage/empty'
import { extra } from '../../../ui/extra'

export const Stage = extra(() => import('./stage'), EMPTY_STAGE)
