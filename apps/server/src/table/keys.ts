import { createHash, randomBytes, randomInt } from 'node:crypto'
import { CODE_LENGTH, CODE_LETTERS } from '@holmgang/protocol'

/** Keys are long and random, so a fast hash is enough: there is no dictionary to try. */
export function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('base64url')
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('')
}

export function newTableId(): string {
  return randomBytes(6).toString('hex')
}

export function newWatchPass(): string {
  return randomBytes(16).toString('hex')
}
