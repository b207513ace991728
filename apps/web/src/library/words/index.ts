import { glossary } from '../../words/language'
import type { Words } from './english'

export const { t, loadWords } = glossary<Words>('library', {
  en: () => import('./english'),
  sv: () => import('./swedish'),
})
