import { ok, type Result, refuse } from '../engine/data/result'
import { tooMany } from '../engine/entry'
import type { Declaration, FighterId } from '../engine/side'
import type { Entrant } from '../engine/system'
import type { MeleeEvent } from './events'
import { type Combatant, fateBy, fighterIn, type Melee, type MeleeSheet, withFighter } from './melee'
import type { MeleeRules } from './rules'
import { MOST_MODIFIERS, type Modifier } from './total'

/** What the GM may lay down in any melee. */
export type MeleeRuling<Sheet extends MeleeSheet = MeleeSheet> =
  | Declaration
  | { readonly type: 'adjust'; readonly fighter: FighterId; readonly track: string; readonly to: number }
  | { readonly type: 'revise'; readonly fighter: FighterId; readonly sheet: Sheet }
  | ({ readonly type: 'modify'; readonly fighter: FighterId } & Modifier)
  | { readonly type: 'unmodify'; readonly fighter: FighterId; readonly index: number }
  | { readonly type: 'settle'; readonly settings: object }

type Ruled = Result<readonly { readonly type: string }[]>
type RulingOf<Type> = Extract<MeleeRuling, { type: Type }>

/** The GM's word, be it one that every melee takes or one of the system's own. */
export function rule(rules: MeleeRules, melee: Melee, any: { readonly type: string }): Ruled {
  const { fighter, target, pair = [] } = any as { fighter?: FighterId; target?: FighterId; pair?: FighterId[] }
  const stranger = [fighter, target, ...pair].find((id) => id && !melee.fighters[id])
  if (stranger) return refuse('no-such-fighter', `${stranger} is not in this fight`)

  const ruling = any as MeleeRuling
  switch (ruling.type) {
    case 'declare':
      return ok(declare(rules, melee, ruling))
    case 'adjust':
      return adjust(rules, melee, ruling)
    case 'revise':
      return revise(rules, melee, ruling)
    case 'modify':
      return modify(melee, ruling)
    case 'unmodify':
      return fighterIn(melee, ruling.fighter).modifiers[ruling.index]
        ? ok([{ ...ruling, type: 'unmodified' }])
        : refuse('bad-ruling', 'there is no such modifier')
    case 'settle':
      return ok([{ ...ruling, type: 'settled' }])
    default:
      return rules.rule(melee, ruling)
  }
}

/** One who is stood up, or is only out after all, is given the least that their tracks need for it. */
function declare({ tracks }: MeleeRules, melee: Melee, { fighter, status }: Declaration): MeleeEvent[] {
  const { sheet, status: was } = fighterIn(melee, fighter)
  if (status === was) return []
  const lifted = Object.entries(tracks?.of(sheet) ?? {}).flatMap(([track, { now, outAt, deadAt }]): MeleeEvent[] => {
    const limit = status === 'standing' ? outAt : deadAt
    const isLifted = status !== 'dead' && limit !== undefined && now <= limit
    return isLifted ? [{ type: 'adjusted', fighter, track, from: now, to: limit + 1 }] : []
  })
  return [...lifted, { type: 'declared', fighter, status }]
}

/** One who fell by their tracks rises with them. */
function adjust({ tracks }: MeleeRules, melee: Melee, { fighter, track: name, to }: RulingOf<'adjust'>): Ruled {
  const { sheet, status } = fighterIn(melee, fighter)
  const track = Object.entries(tracks?.of(sheet) ?? {}).find(([key]) => key === name)?.[1]
  if (!tracks || !track) return refuse('bad-ruling', `there is no track "${name}"`)
  if (to < track.least || to > track.full)
    return refuse('bad-ruling', `${name} goes from ${track.least} to ${track.full}`)
  if (to === track.now) return ok([])

  const events: MeleeEvent[] = [{ type: 'adjusted', fighter, track: name, from: track.now, to }]
  const [before, after] = [fateBy(tracks.of(sheet)), fateBy(tracks.of(tracks.with(sheet, name, to)))]
  const rises = before === status && after !== before && after !== 'dead'
  return ok(rises ? [...events, { type: 'declared', fighter, status: after ?? 'standing' }] : events)
}

/** Healing goes to the track that has the least of its points left. */
export function harm({ tracks }: MeleeRules, { id, sheet }: Combatant, points: number): MeleeRuling | undefined {
  const all = Object.entries(tracks?.of(sheet) ?? {})
  const worstFirst = all.toSorted(([, one], [, other]) => one.now / one.full - other.now / other.full)
  const taking = points < 0 ? worstFirst[0] : (all.find(([name]) => name === tracks?.struck) ?? all[0])
  if (!taking) return undefined
  const [track, { now, least, full }] = taking
  return { type: 'adjust', fighter: id, track, to: Math.max(least, Math.min(full, now - points)) }
}

/** Hurts stay as they are, since a blow may have landed while the sheet was being edited. */
function revise({ hurts }: MeleeRules, melee: Melee, { fighter, sheet }: RulingOf<'revise'>): Ruled {
  const old = fighterIn(melee, fighter).sheet
  if (sheet.side !== old.side) return refuse('bad-ruling', 'a fighter cannot change sides in a fight')
  const taken = Object.fromEntries(Object.entries(old).filter(([key]) => hurts.includes(key)))
  return ok([{ type: 'revised', fighter, sheet: { ...unharmed(hurts, sheet), ...taken } }])
}

function modify(melee: Melee, { type: _, fighter, ...modifier }: RulingOf<'modify'>): Ruled {
  return fighterIn(melee, fighter).modifiers.length < MOST_MODIFIERS
    ? ok([{ type: 'modified', fighter, modifier }])
    : tooMany(MOST_MODIFIERS, `a fighter carries at most ${MOST_MODIFIERS} modifiers`)
}

export function unharmed(hurts: readonly string[], { dead: _, ...sheet }: MeleeSheet): MeleeSheet {
  const { name, side } = sheet
  return { name, side, ...Object.fromEntries(Object.entries(sheet).filter(([key]) => !hurts.includes(key))) }
}

export function muster(rules: MeleeRules, { id, sheet }: Entrant<MeleeSheet>): Combatant {
  return { id, sheet, status: 'standing', modifiers: [], ...rules.fresh(sheet) }
}

export function applyToMelee(rules: MeleeRules, melee: Melee, event: MeleeEvent): Melee {
  if (event.type === 'settled') return { ...melee, settings: { ...melee.settings, ...event.settings } }
  const id = event.fighter
  if (event.type === 'entered') {
    return { ...melee, fighters: { ...melee.fighters, [id]: muster(rules, { id, sheet: event.sheet }) } }
  }
  const { sheet, modifiers } = fighterIn(melee, id)
  switch (event.type) {
    case 'fell':
    case 'declared':
      return withFighter(melee, id, { status: event.status })
    case 'revised':
      return withFighter(melee, id, { sheet: event.sheet })
    case 'adjusted':
      return withFighter(melee, id, { sheet: rules.tracks?.with(sheet, event.track, event.to) ?? sheet })
    case 'modified':
      return withFighter(melee, id, { modifiers: [...modifiers, event.modifier] })
    case 'unmodified':
      return withFighter(melee, id, { modifiers: modifiers.toSpliced(event.index, 1) })
  }
}
