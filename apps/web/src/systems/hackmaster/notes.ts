import type { FighterView } from '@holmgang/rules/hackmaster'
import { t } from './words'

export function notesOf({ status, brokenOff, busy }: FighterView): string[] {
  if (status !== 'standing') return []
  const doing = busy && t('note.busy', { label: busy.label ?? t('note.occupied'), second: busy.until })
  return [...(brokenOff ? [t('note.brokenOff')] : []), ...(doing ? [doing] : [])]
}
