import { glossary } from '../../words/language'
import type { Words } from './english'

export const { t, loadWords } = glossary<Words>('match', {
  en: () => import('./english'),
  sv: () => import('./swedish'),
})
