import { glossary } from '../../../words/language'
import type { Words } from './english'

export const { t, loadWords } = glossary<Words>('called-roll', {
  en: () => import('./english'),
  sv: () => import('./swedish'),
})
