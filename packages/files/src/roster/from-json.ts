import { isRecord, parseJson } from '../json'
import { FILE_KINDS, kindOfJson } from '../kind'
import { fieldNamed, idOf } from './fields'
import type { Findings } from './findings'
import { writeLook } from './look-cell'
import { excerpt, type Place, problem, Unreadable } from './problem'
import { type Cell, type RosterSystem, readSheet, type SheetReading } from './sheet'

/** Takes a list of sheets, one sheet, or something that holds `fighters`, as a scene file does. */
export function readJson<Sheet>(system: RosterSystem<Sheet>, text: string, findings: Findings<Sheet>): void {
  const parsed = parseJson(text)
  if (!parsed.ok) throw new Unreadable('bad-json', parsed.refusal.message.replace(/\p{Cc}/gu, ' ').slice(0, 200))
  const kind = kindOfJson(parsed.value)
  if (kind === 'archive' || kind === 'pack' || kind === 'foundry') throw new Unreadable(kind, FILE_KINDS[kind])
  const held = isRecord(parsed.value) ? (parsed.value.fighters ?? parsed.value) : parsed.value
  const items: unknown[] = Array.isArray(held) ? held : [held]
  if (kind === 'scene' && isRecord(parsed.value)) refuseOtherSystem(system, parsed.value.system, items)

  for (const [index, item] of items.entries()) {
    if (findings.isFull) return
    const place = { row: index + 1, inJson: true }
    const exact = system.schemas.sheet.safeParse(item)
    findings.add(exact.success ? { sheet: exact.data } : readLoosely(system, item, place, findings), place)
  }
}

/** The sheets of another system would be refused field by field, which hides the cause. */
function refuseOtherSystem(system: RosterSystem<unknown>, named: unknown, items: readonly unknown[]): void {
  if (!('id' in system) || system.id === named || system.schemas.sheet.safeParse(items[0]).success) return
  const value = String(named)
  const reason = `this is a scene for the rule system "${excerpt(value)}", not "${system.id}"; import it under its own system`
  throw new Unreadable('other-system', reason, { value })
}

/** What is not exactly a sheet is read as a row, with its keys for headers, and so may be in Swedish too. */
function readLoosely<Sheet>(
  system: RosterSystem<Sheet>,
  item: unknown,
  place: Place,
  findings: Findings<Sheet>,
): SheetReading<Sheet> {
  if (!isRecord(item)) return { problems: [problem('bad-json', 'expected an object, such as {"name": "Arve"}', place)] }
  const cells = new Map<string, Cell>()
  const twins: string[] = []

  const visit = (value: unknown, keys: readonly (string | number)[]) => {
    const header = keys.reduce((path, key) => (typeof key === 'number' ? `${path}[${key}]` : `${path}.${key}`), '')
    const shown = String(header).slice(1)
    const words = keys.map((key) => (typeof key === 'number' ? key + 1 : key))
    const field = fieldNamed(system.roster, words.join(' '))
    const isTally = field?.column.kind === 'tally' && isRecord(value)
    const isLook = field?.column.kind === 'look' && isRecord(value)
    if (typeof value === 'object' && value && !isTally && !isLook && keys.length < 3) {
      for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
        visit(inner, [...keys, key])
      }
    } else if (!field) findings.ignore(shown)
    else if (cells.has(idOf(field))) twins.push(shown)
    else cells.set(idOf(field), { field, header: shown, text: isLook ? writeLook(value) : textOf(value) })
  }
  visit(item, [])

  const [column] = twins
  if (column) return { problems: [problem('duplicate-column', 'another field means the same', { ...place, column })] }
  return readSheet(system, [...cells.values()], place)
}

function textOf(value: unknown): string {
  if (typeof value !== 'object' || !value) return String(value ?? '')
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${typeof inner === 'object' ? '…' : inner}`)
    .join(', ')
}
