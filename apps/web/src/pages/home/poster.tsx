import { Arena } from '../../figures/arena'
import { Figure } from '../../figures/figure'
import { restingPose } from '../../figures/gestures'
import type { Kit } from '../../figures/kit'
import { t } from '../../words'

const GAP = 290
const SWORD_AND_SHIELD: Kit = { arm: { shape: 'blade', length: 84 }, shield: true }
const SPEAR: Kit = { arm: { shape: 'spear', length: 204 }, shield: false }

export function Poster() {
  return (
    <Arena label={t('home.poster')}>
      <Figure
        side="heroes"
        facing={1}
        kit={SWORD_AND_SHIELD}
        pose={{ ...restingPose(SWORD_AND_SHIELD, 'ready', GAP), x: -GAP / 2 }}
      />
      <Figure side="enemies" facing={-1} kit={SPEAR} pose={{ ...restingPose(SPEAR, 'ready', GAP), x: GAP / 2 }} />
    </Arena>
  )
}
