import { glossary } from '../../../../words/language'
import type { Words } from './english'

export const { t, loadWords } = glossary<Words>('gard-place', {
  en: () => import('./english'),
  sv: () => import('./swedish'),
})
