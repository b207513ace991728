/** Whose word a thing takes: the GM's, that of any one who has a seat, or that of all who have. With `nobody` it cannot be done. */
export type Consent = 'gm' | 'player' | 'all' | 'nobody'

/** Who may do and see what at a table. The server and the screens ask this, and never which kind of table it is. */
export interface Policy {
  /**
   * With no GM, nobody can rule, admit a fighter, take over a seat, vouch for real dice or act for an absent player.
   * So the timer covers every choice, and a player who is left alone can claim the match. Whoever holds the GM's
   * key to such a table is its host, who keeps order and has no hand in a fight.
   */
  readonly hasGm: boolean
  /** To start the fight again. */
  readonly rematch: Consent
  readonly undo: Consent
  readonly yield: Consent
  readonly pause: Consent
  /** Enemies' numbers are hidden until someone shows them. */
  readonly veils: boolean
  /**
   * The table is its maker's own, to play the computer at. If it has a GM, that is the maker too: they make rulings
   * from their seat, and its players pick the autopilot's style.
   */
  readonly solo: boolean
  /** It is kept even where the host has untouched tables deleted. */
  readonly lasts: boolean
}

export type TableKind = 'practice' | 'challenge' | 'night' | 'gauntlet'

const POLICIES: Readonly<Record<TableKind | 'gm', Policy>> = {
  gm: { hasGm: true, rematch: 'gm', undo: 'gm', yield: 'gm', pause: 'player', veils: true, solo: false, lasts: true },
  practice: {
    hasGm: true,
    rematch: 'player',
    undo: 'player',
    yield: 'player',
    pause: 'player',
    veils: true,
    solo: true,
    lasts: false,
  },
  challenge: {
    hasGm: false,
    rematch: 'all',
    undo: 'all',
    yield: 'player',
    pause: 'player',
    veils: false,
    solo: false,
    lasts: false,
  },
  // A room is waiting, so two players cannot hold it up.
  night: {
    hasGm: false,
    rematch: 'nobody',
    undo: 'nobody',
    yield: 'player',
    pause: 'gm',
    veils: false,
    solo: false,
    lasts: true,
  },
  // An undo would show the opponent's card before the player's is played, and no habit would have to be found.
  gauntlet: {
    hasGm: false,
    rematch: 'nobody',
    undo: 'nobody',
    yield: 'player',
    pause: 'player',
    veils: false,
    solo: true,
    lasts: true,
  },
}

/** A table's state and its views both say which kind it is. A GM's table is of no kind. */
export function policyOf({ kind }: { readonly kind?: TableKind | undefined }): Policy {
  return POLICIES[kind ?? 'gm']
}
