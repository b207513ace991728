import type { FighterView } from '@holmgang/rules/got'
import { t } from './words'

export function notesOf({ status, lethal, known }: FighterView): string[] {
  const harms = known?.sheet.harms?.map(({ text }) => text) ?? []
  if (status !== 'standing') return harms
  return [...(known ? [t('score', { score: known.sheet.score })] : []), ...(lethal ? [t('lethal')] : []), ...harms]
}
