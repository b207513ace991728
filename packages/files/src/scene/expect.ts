import { isRecord } from '../json'
import { comparable } from './cast'

export interface Miss {
  readonly path: string
  readonly expected: unknown
  readonly actual: unknown
}

/** Where a result differs from what was expected. An object may give any of its keys; a list gives all its items. */
export function missesOf(expected: unknown, actual: unknown, path = ''): Miss[] {
  if (isRecord(expected) && isRecord(actual)) {
    const found = new Map(Object.entries(actual).map(([key, value]) => [comparable(key), value]))
    return Object.entries(expected).flatMap(([key, part]) =>
      missesOf(part, found.get(comparable(key)), path ? `${path}.${key}` : key),
    )
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return expected.flatMap((item, index) => missesOf(item, actual[index], `${path}[${index}]`))
  }
  return expected === actual ? [] : [{ path, expected, actual }]
}
