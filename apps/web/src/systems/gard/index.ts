import type { GardEvent } from '@holmgang/rules/gard/events'
import type { Sheet } from '@holmgang/rules/gard/sheet'
import { tell } from '@holmgang/rules/gard/telling/tell'
import type { BattleView } from '@holmgang/rules/gard/view'
import { lazy } from 'react'
import type { SystemScreens } from '../contract'
import { subFightOf } from './scene'
import { loadWords, t } from './words'

const screens: SystemScreens<{ scene: BattleView; event: GardEvent; sheet: Sheet }> = {
  loadWords,
  tell: (event, nameOf) => tell(event, { t, nameOf }),
  moment: (scene, fighter) => t('round', { round: subFightOf(scene, fighter)?.round ?? 1 }),
  Phone: lazy(() => import('./play/phone')),
  Watch: lazy(() => import('./watch/watch')),
  Board: lazy(() => import('./gm/board')),
  Rules: lazy(() => import('./rules/rules')),
  Settings: lazy(() => import('./gm/settings')),
  Terms: lazy(() => import('./gm/terms')),
  SheetEditor: lazy(() => import('./gm/sheet-editor')),
  SheetSummary: lazy(() => import('./gm/sheet-summary')),
}

export default screens
