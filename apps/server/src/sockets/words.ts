import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'

const OF_ANY_TABLE = `n patch passage number events type fight scene fighters fighter f1 f2 waiting for sealed by prompts
  playersPrompts id fields name toward options choice default again answer gm steps`

/** What shorthand is written with, the commonest first. A client gets the list in its snapshot, so it can change. */
export const WORDS = [
  ...new Set([...OF_ANY_TABLE.split(/\s+/), ...SYSTEM_IDS.flatMap((id) => systemNamed(id).commonWords ?? [])]),
]
