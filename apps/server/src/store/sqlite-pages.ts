// Reads rows straight from the pages of an SQLite file, as https://www.sqlite.org/fileformat2.html describes them.
// SQLite finds a row only through the pages above it, so one bad page can hide every table. Its own recovery tool is
// no part of the library.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'

export type Value = string | number | null

export interface Cell {
  /** Where in the file it starts. */
  readonly at: number
  readonly isInIndex: boolean
  /** A text that goes on in other pages is cut short. */
  readonly values: readonly Value[]
}

const USUAL_PAGE_SIZE = 4096
const PAGE_TYPES: Readonly<Record<number, { header: number; isIndex: boolean; isInner: boolean }>> = {
  13: { header: 8, isIndex: false, isInner: false },
  10: { header: 8, isIndex: true, isInner: false },
  2: { header: 12, isIndex: true, isInner: true },
}
/** By a column's serial type. From 12 up, the type gives the length itself. */
const LENGTHS = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0]

export class Pages {
  readonly #descriptor: number
  readonly #size: number
  readonly #count: number

  constructor(file: string) {
    this.#descriptor = openSync(file, 'r')
    const header = Buffer.alloc(18)
    readSync(this.#descriptor, header)
    const stated = header.readUInt16BE(16)
    this.#size = header.includes('SQLite format 3') && stated >= 512 ? stated : USUAL_PAGE_SIZE
    this.#count = Math.ceil(fstatSync(this.#descriptor).size / this.#size)
  }

  /** Every row and index entry that can be made out, whatever leads to its page. */
  *cells(): Generator<Cell> {
    const free = this.#freePages()
    // The first page holds only the file's header and its schema.
    for (let number = 2; number <= this.#count; number += 1) {
      const page = this.#page(number)
      const type = free.has(number) ? undefined : PAGE_TYPES[page.readUInt8(0)]
      if (!type) continue
      const pointers = Math.min(page.readUInt16BE(3), (this.#size - type.header) >> 1)
      for (let index = 0; index < pointers; index += 1) {
        const offset = page.readUInt16BE(type.header + index * 2) + (type.isInner ? 4 : 0)
        const values = this.#values(page, offset, { isIndex: type.isIndex, isWhole: false })
        if (values) yield { at: (number - 1) * this.#size + offset, isInIndex: type.isIndex, values }
      }
    }
  }

  /** With its long texts, as far as their pages can be followed. */
  rowAt(at: number): readonly Value[] {
    const page = this.#page(Math.floor(at / this.#size) + 1)
    return this.#values(page, at % this.#size, { isIndex: false, isWhole: true }) ?? []
  }

  close(): void {
    closeSync(this.#descriptor)
  }

  #page(number: number): Buffer {
    const page = Buffer.alloc(this.#size)
    readSync(this.#descriptor, page, 0, this.#size, (number - 1) * this.#size)
    return page
  }

  /** These still hold rows that have been deleted. */
  #freePages(): Set<number> {
    const free = new Set<number>()
    for (let trunk = this.#page(1).readUInt32BE(32); this.#exists(trunk) && !free.has(trunk); ) {
      const page = this.#page(trunk)
      free.add(trunk)
      const leaves = page.readUInt32BE(4)
      if (leaves > this.#size / 4 - 2) break
      for (let index = 0; index < leaves; index += 1) free.add(page.readUInt32BE(8 + index * 4))
      trunk = page.readUInt32BE(0)
    }
    return free
  }

  #exists(number: number): boolean {
    return number > 1 && number <= this.#count
  }

  #values(page: Buffer, offset: number, { isIndex, isWhole }: { isIndex: boolean; isWhole: boolean }) {
    try {
      const [length, afterLength] = varintAt(page, offset)
      const start = isIndex ? afterLength : varintAt(page, afterLength)[1]
      const here = this.#bytesInPage(length)
      const parts = [page.subarray(start, start + here)]
      let next = isWhole && here < length ? page.readUInt32BE(start + here) : 0
      for (let left = Math.min(length - here, this.#count * this.#size); left > 0 && this.#exists(next); ) {
        const overflow = this.#page(next)
        parts.push(overflow.subarray(4))
        left -= this.#size - 4
        next = overflow.readUInt32BE(0)
      }
      return valuesOf(Buffer.concat(parts))
    } catch (error) {
      if (error instanceof RangeError) return undefined
      throw error
    }
  }

  /** The format's rule for how much of a row stays in its page. Our index entries are short enough to stay whole. */
  #bytesInPage(length: number): number {
    const most = this.#size - 35
    if (length <= most) return length
    const least = Math.floor(((this.#size - 12) * 32) / 255) - 23
    const filling = least + ((length - least) % (this.#size - 4))
    return filling <= most ? filling : least
  }
}

function valuesOf(record: Buffer): Value[] {
  const [headerLength, afterLength] = varintAt(record, 0)
  const values: Value[] = []
  for (let inHeader = afterLength, at = headerLength; inHeader < headerLength; ) {
    const [type, next] = varintAt(record, inHeader)
    const length = LENGTHS[type] ?? Math.floor((type - 12) / 2)
    if (type >= 12) values.push(record.toString('utf8', at, at + length))
    else if (type === 8 || type === 9) values.push(type - 8)
    else values.push(type >= 1 && type <= 5 ? record.readIntBE(at, length) : null)
    inHeader = next
    at += length
  }
  return values
}

/** Gives the number, and the offset after it. */
function varintAt(bytes: Buffer, offset: number): [number, number] {
  for (let value = 0, at = offset; ; at += 1) {
    const byte = bytes.readUInt8(at)
    value = value * 128 + (byte & 127)
    if (byte < 128) return [value, at + 1]
  }
}
