import type {
  Answer,
  Field,
  FighterId,
  Gear,
  Named,
  Orders,
  Outcome,
  Pairing,
  PromptId,
  Side,
  Status,
  StepOutline,
} from '@holmgang/rules'
import type { Backdrop, Outfit } from '@holmgang/rules/engine'
import type { AftermathView, Condition } from './aftermath'
import type { EntrantId, Night } from './night/night'
import type { TableKind } from './policy'
import type { DuellistPick, PlayerRequest } from './schemas'
import type { FreeRoll } from './story'

/** Who plays a fighter, as the viewer sees it. `asleep` is a phone that is not connected. */
export type Player = 'you' | 'gm' | 'phone' | 'asleep'

/** How a fighter is played. Only their own player and the GM see it, but one who practises sees the opponent's `pilot`. */
export interface Handling {
  readonly orders?: Orders | undefined
  readonly pilot?: string | undefined
  readonly dice?: 'real' | 'next' | undefined
  readonly pressing?: true | undefined
}

export interface RosterEntry extends Omit<Named, 'look'>, Handling {
  readonly id: FighterId
  /** What the fighter is drawn from. It is the same for every audience. */
  readonly outfit: Outfit
  readonly player: Player
  /** A phone may pick it. */
  readonly vacant?: true | undefined
  readonly veiled?: true | undefined
  /** Left out for one who is not in the fight. */
  readonly status?: Status | undefined
  /** These two are for the GM alone. */
  readonly reserved?: true | undefined
  readonly phone?: string | undefined
}

/** That a fighter is being asked something is public. What they answered is not. */
export interface Waiting {
  readonly fighter: FighterId
  /** The name of the prompt's first field. */
  readonly for: string
  readonly sealed: boolean
  /** When the card timer runs out, in the server's time. */
  readonly deadline?: number | undefined
}

/** Why a prompt cannot be answered just now. */
export type Obstacle = 'enemy-first' | 'locked' | 'paused'

export interface OwnPrompt {
  readonly id: PromptId
  readonly fighter: FighterId
  readonly fields: readonly Field[]
  readonly needs?: Readonly<Record<string, number>> | undefined
  /** The viewer's own sealed answer. */
  readonly answer?: Answer | undefined
  /** It has an answer, whoever gave it. */
  readonly sealed?: true | undefined
  /** The fighter's last choices, if they can be made again. */
  readonly again?: Answer | undefined
  readonly barred?: Obstacle | undefined
}

/** A roll that the GM has answered a request with. It has its faces and total once it is made. */
export type CalledRoll = Pick<FreeRoll, 'expression' | 'label'> & Partial<Pick<FreeRoll, 'faces' | 'total'>>

export interface FightView<Scene = unknown> {
  readonly number: number
  readonly system: string
  /** The rule system's own view. */
  readonly scene: Scene
  readonly waiting: readonly Waiting[]
  /** The prompts of the fighters that the viewer plays, oldest first. */
  readonly prompts: readonly OwnPrompt[]
  /** For the GM: the phones' prompts, to act for a player. */
  readonly playersPrompts?: readonly OwnPrompt[] | undefined
  /** The seconds for a card, if there is a timer. A deadline is further off while the last round is being watched. */
  readonly timer?: number | undefined
  /** When the next beat comes, in the server's time. Left out while none is due. */
  readonly beatAt?: number | undefined
  readonly outcome?: Outcome | undefined
  /** Who paused the whole fight. `unattended` is the table itself, after a long run of beats. */
  readonly paused?: 'gm' | 'player' | 'unattended' | undefined
  /** At a club night: its two players have been called, and it begins at `beatAt`. */
  readonly called?: true | undefined
  /** Those whose sub-fight the GM has paused. */
  readonly halted: readonly FighterId[]
  /** Those for whom nothing is answered by itself, since an undo. */
  readonly rewound: readonly FighterId[]
  readonly requests: Readonly<Record<FighterId, PlayerRequest>>
  /** By the fighter whose request it answers. */
  readonly calledRolls?: Readonly<Record<FighterId, CalledRoll>> | undefined
  /** When a claim falls due, in the server's time. */
  readonly claimAt?: number | undefined
  /** Those who have asked for a rematch, where it takes both. Whom they have picked for it is their secret. */
  readonly rematch?: readonly FighterId[] | undefined
  readonly spotlight?: FighterId | undefined
}

export interface LibraryEntry<Sheet = Named> {
  readonly id: FighterId
  readonly system: string
  readonly sheet: Sheet
  /** The GM's own. */
  readonly note?: string | undefined
}

/** Who is sent into a fight, and how. */
export interface Lineup {
  readonly system: string
  readonly fighters: readonly FighterId[]
  readonly reserve?: readonly FighterId[] | undefined
  readonly pairs?: readonly Pairing[] | undefined
  readonly settings?: unknown
  /** For those who fight on another side than their sheet's. */
  readonly sides?: Readonly<Record<FighterId, Side>> | undefined
  /** For those of `fighters` whose sheet stands for so many fresh copies, which are gone after the fight. */
  readonly extras?: Readonly<Record<FighterId, number>> | undefined
}

/** A table at which two duellists play one match after another. */
export interface MatchView {
  /** One of the system's presets. */
  readonly terms: string
  /** In seconds, or 0 for none. */
  readonly timer: number
  /** The maker's first. The other is missing until the challenge has been accepted. */
  readonly picks: Readonly<Record<FighterId, DuellistPick>>
  /** The matches that each side has won at this table. */
  readonly wins: Readonly<Record<Side, number>>
}

/** The matches that a player has won and lost against one of the gauntlet's opponents. */
export interface GauntletScore {
  readonly wins: number
  readonly losses: number
}

export interface GauntletView {
  /** The opponent in the fight that is on the table. */
  readonly facing?: string | undefined
  /** Has those who can be fought, by id: all who are beaten, and the next. */
  readonly scores: Readonly<Record<string, GauntletScore>>
}

/** The match that is on has no predictions here until they have closed. */
export interface NightView extends Night {
  /** How many have predicted the match that is on, for as long as they still can. */
  readonly predicting?: number | undefined
  /** The entrants whose phones are not connected. */
  readonly away: readonly EntrantId[]
}

/** What can be done with a new sheet whose name is in the library already. */
export const DUPLICATES = ['skip', 'replace', 'number'] as const

/** Its name is its own within its system. */
export interface PreparedEncounter extends Lineup {
  readonly name: string
}

/** Something in a table's armoury. */
export interface StockedGear<Item extends Gear = Gear> {
  readonly system: string
  readonly item: Item
}

/** A system's settings, as a GM has saved them under a name. */
export interface NamedPreset {
  readonly system: string
  readonly name: string
  readonly settings: unknown
}

export interface Tempo {
  readonly pace: number
  readonly timer: number
}

export interface Phone {
  readonly id: string
  readonly awake: boolean
  /** A fighter that its player has made, for the GM to admit, or with `fighter` a changed sheet for that one. */
  readonly proposal?: (Omit<LibraryEntry, 'id'> & { readonly fighter?: FighterId | undefined }) | undefined
  /** The name of the last one, if the GM declined it. */
  readonly declined?: string | undefined
  /** Who it is at a club night. */
  readonly entrant?: EntrantId | undefined
  /** Whom it expects to win the match that is on. Only the phone itself is told. */
  readonly predicted?: EntrantId | undefined
}

export interface GmView {
  readonly watchPass: string
  readonly spectators: number
  readonly locked: boolean
  readonly tempo: Tempo
  readonly phones: Readonly<Record<string, Phone>>
  /** The ids of the phones that are turned away. */
  readonly removed: readonly string[]
  readonly library: Readonly<Record<FighterId, LibraryEntry>>
  readonly encounters: readonly PreparedEncounter[]
  readonly gear?: readonly StockedGear[] | undefined
  readonly presets?: readonly NamedPreset[] | undefined
  readonly secretRolls: readonly FreeRoll[]
  /** What can be undone, by number, and what can be redone, the latest last. */
  readonly steps: Readonly<Record<number, StepOutline>>
  readonly undone: readonly StepOutline[]
}

/** All that one audience may see of a table. */
export interface TableView {
  readonly name: string
  /** The rules of the fight on the table, or else of the next. */
  readonly system: string
  /** Spectators have it only while the GM is `inviting`, and their screens then show it. */
  readonly code?: string | undefined
  readonly inviting?: true | undefined
  /** `policyOf` says what it allows. */
  readonly kind?: TableKind | undefined
  /** The same as the kind `practice`, for clients that know no other. */
  readonly practice?: true | undefined
  readonly match?: MatchView | undefined
  readonly night?: NightView | undefined
  readonly gauntlet?: GauntletView | undefined
  /** Screens show the odds of each choice. */
  readonly odds: boolean
  readonly backdrop: Backdrop
  readonly roster: Readonly<Record<FighterId, RosterEntry>>
  readonly fight?: FightView | undefined
  /** From when the GM ends a fight, until they end this too or start the next. */
  readonly aftermath?: AftermathView | undefined
  /** Between fights, for a player: those of the fighters that they play. */
  readonly sheets?: Readonly<Record<FighterId, Condition & { readonly system: string }>> | undefined
  /** The free roller's latest open rolls. */
  readonly rolls: readonly FreeRoll[]
  /** For a player. */
  readonly phone?: Phone | undefined
  readonly gm?: GmView | undefined
}

/** Three letters that tell a phone from the others, for a client that has no words of its own. */
export function tagOf({ id }: Pick<Phone, 'id'>): string {
  return id
    .replace(/[^a-z]/gi, '')
    .slice(0, 3)
    .toUpperCase()
}
