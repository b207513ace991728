import { phrasebook } from '../../../words/language'
import type { Words } from './english'

export const { t, load: loadWords } = phrasebook<Words>('gard', {
  en: () => import('./english'),
  sv: () => import('./swedish'),
})
