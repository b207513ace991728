import { later as laterWith } from '../../../words'
import { phrasebook } from '../../../words/language'
import type { Words } from './english'
import type { MenuWords } from './english-menus'

export const {
  t,
  loadPlayWords: loadWords,
  loadMenuWords,
} = phrasebook<Words, MenuWords>(
  'hackmaster',
  { en: () => import('./english'), sv: () => import('./swedish') },
  { en: () => import('./english-menus'), sv: () => import('./swedish-menus') },
)

export const later: typeof laterWith = (screen) => laterWith(screen, loadMenuWords)
