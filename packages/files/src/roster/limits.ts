export const ROSTER_LIMITS = {
  bytes: 5_000_000,
  /** A workbook of 2,000 fighters with every cell filled unpacks to under 10 MB. */
  unpackedBytes: 30_000_000,
  fighters: 2000,
  /** Rows that hold anything, notes included. */
  rows: 10_000,
  problems: 20,
} as const
