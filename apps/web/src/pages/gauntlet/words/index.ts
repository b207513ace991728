import { glossary } from '../../../words/language'
import type { Words } from './english'

export const { t, loadWords } = glossary<Words>('gauntlet', {
  en: () => import('./english'),
  sv: () => import('./swedish'),
})
