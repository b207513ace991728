import { t } from '.'

/** What the GM and a player call a phone, such as "Red Fox". It follows from the id, so both see the same. */
export function phoneName(id: string): string {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0)
  const kinds = t('phoneNames.kinds').split(' ')
  const beasts = t('phoneNames.beasts').split(' ')
  return `${kinds[hash % kinds.length]} ${beasts[Math.floor(hash / kinds.length) % beasts.length]}`
}
