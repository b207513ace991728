import type { Refusal } from '@holmgang/protocol'
import { t } from '.'

/** For these the code alone is too vague. Where no reason is given, the server's message names what was wrong. */
const DETAILED: readonly Refusal['code'][] = ['invalid', 'illegal-answer', 'bad-encounter', 'bad-ruling']

export function refusalText({ code, message, reason }: Refusal): string {
  // Only pages that have fetched the menus' words take files.
  if (reason?.is === 'otherFile') return t(`otherFile.${reason.file}`)
  if (reason) return t(`reason.${reason.is}`, reason)
  return DETAILED.includes(code)
    ? t('withDetail', { text: t(`refusal.${code}`), detail: message })
    : t(`refusal.${code}`)
}
