import { signed } from '@holmgang/rules/engine'
import { termText } from '@holmgang/rules/got'
import { Skull } from 'lucide-react'
import { t } from '../words'
import { percent } from './chart'
import type { AttemptDraft } from './draft'

export const bonusText = ({ bonus, isVeiled }: AttemptDraft) => signed(bonus) + (isVeiled ? '\u00a0−\u00a0?' : '')

export const rollText = (draft: AttemptDraft) => t('attempt.roll', { bonus: bonusText(draft) })

export const sumText = ({ terms }: AttemptDraft) =>
  terms.map((term) => termText({ t }, term).replace(' ', '\u00a0')).join(', ')

export function Peril({ draft: { chances, isVeiled } }: { draft: AttemptDraft }) {
  if (!chances) return null
  const { death } = chances
  return (
    <span className="peril" data-deadly={death > 0 || undefined}>
      {death > 0 && <Skull size={16} />}
      <span>
        {death > 0 ? t('chances.death', { chance: percent(death) }) : t('chances.safe')}
        {isVeiled && <small> {t('chances.equal')}</small>}
      </span>
    </span>
  )
}
