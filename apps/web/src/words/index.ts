import type { Words } from './english'
import { phrasebook } from './language'

export const { t, load: loadAppWords } = phrasebook<Words>('app', {
  en: () => import('./english'),
  sv: () => import('./swedish'),
})
