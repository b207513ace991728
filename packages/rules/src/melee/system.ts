import { ok, type Result, refuse } from '../engine/data/result'
import { refusalToEnter, refusalToStart } from '../engine/entry'
import type { Gauge } from '../engine/gauge'
import { atOnce } from '../engine/prompts/decision'
import { type Fate, outcomeAmong, SIDES, type Sight } from '../engine/side'
import type { Encounter, RuleSystem } from '../engine/system'
import { type Fell, isMeleeEvent, type MeleeEvent, redactMelee } from './events'
import { everyone, fateBy, fighterIn, foesOf, type Melee, type MeleeSheet, standing } from './melee'
import { applyToMelee, harm, muster, rule, unharmed } from './overrides'
import { type MeleeRules, type MeleeTypes, namer, type WholeTypes } from './rules'
import { meleeSchemas } from './schemas'
import { type MeleeView, viewCombatant } from './view'

type Whole = WholeTypes<MeleeTypes>

/** Makes a whole rule system of rules in which everyone shares one fight. */
export function meleeSystem<T extends MeleeTypes>(own: MeleeRules<T>): RuleSystem<WholeTypes<T>> {
  // Nothing below looks inside the system's own types, and each value goes back to the rules that made it.
  const rules: MeleeRules = own
  const { id, roster, fields, orders, idle, styles, teller, pilot, armoury, time, outfit, backdrop, hurts } = rules
  const ids = (melee: Melee) => Object.keys(melee.fighters)
  const outcome = (melee: Melee) => (rules.isUnderway?.(melee) ? undefined : outcomeAmong(standing(melee)))

  const system: RuleSystem<Whole> = {
    ...{ id, roster, fields, orders, idle, styles, teller, pilot, armoury, time, outfit, backdrop },
    schemas: meleeSchemas(rules) as RuleSystem<Whole>['schemas'],
    commonWords: [...fields, 'terms', 'health', 'bars', 'known', 'sheet'],
    samples: rules.stock.samples,
    named: namer(rules.stock),
    start: (encounter) => start(rules, encounter),
    enter(melee, { id, sheet }) {
      const refused = refusalToEnter(melee.fighters, { id, sheet }, !!fateOf(rules, sheet))
      return refused ?? ok([{ type: 'entered', fighter: id, sheet }])
    },
    pending(melee) {
      const falls = fallsIn(rules, melee)
      if (falls.length > 0) return [atOnce(...falls)]
      return outcome(melee) ? [] : rules.pending(melee)
    },
    rule: (melee, ruling) => rule(rules, melee, ruling),
    harm: (melee, id, points, cause) =>
      rules.harm?.(fighterIn(melee, id), points, cause) ?? harm(rules, fighterIn(melee, id), points),
    makerOf: (ruling) => rules.makerOf?.(ruling),
    apply: (melee, event) =>
      isMeleeEvent(event) ? applyToMelee(rules, melee, event as MeleeEvent) : rules.apply(melee, event),
    outcome,
    settings: (melee) => melee.settings,
    statuses: (melee) => Object.fromEntries(everyone(melee).map((one) => [one.id, one.status])),
    sheetOf: (melee, id) => fighterIn(melee, id).sheet,
    participantsOf: rules.participantsOf ?? ids,
    // Time is shared, so every step stands on the one before it.
    involved: (_, after) => ids(after),
    undoneWith: ids,
    pressOnKey(melee, fighter) {
      const self = fighterIn(melee, fighter)
      const taken = Object.entries(self.sheet).filter(([key]) => hurts.includes(key))
      return JSON.stringify([taken, foesOf(melee, fighter), rules.pressOnKey?.(self, melee)])
    },
    view: (melee, knows) => view(rules, melee, knows),
    redact: (event, knows) =>
      isMeleeEvent(event) ? redactMelee(event as MeleeEvent, knows) : rules.redact(event, knows),
    report(melee, id) {
      const fighter = fighterIn(melee, id)
      return { ...rules.report(fighter, melee), out: fighter.status !== 'standing', dead: fighter.status === 'dead' }
    },
    afterFight(melee, id) {
      const { sheet, status } = fighterIn(melee, id)
      return status === 'dead' ? { ...sheet, dead: true } : sheet
    },
    healthOf: (sheet) => healthOf(rules, sheet),
    unharmed: (sheet) => unharmed(hurts, sheet),
    afterDays: (sheet, days) => (sheet.dead ? sheet : rules.afterDays(sheet, days)),
  }
  return system as RuleSystem<WholeTypes<T>>
}

/** Everyone's is asked for at every step, and few sheets change from one step to the next. */
const fates = new WeakMap<MeleeSheet, Fate | undefined>()

function fateOf({ tracks }: MeleeRules, sheet: MeleeSheet): Fate | undefined {
  if (!fates.has(sheet)) fates.set(sheet, sheet.dead ? 'dead' : tracks && fateBy(tracks.of(sheet)))
  return fates.get(sheet)
}

function healthOf({ tracks }: MeleeRules, sheet: MeleeSheet): Gauge | undefined {
  const whole = tracks?.health?.(sheet) ?? Object.values(tracks?.of(sheet) ?? {})[0]
  return whole && { now: whole.now, full: whole.full }
}

function fallsIn(rules: MeleeRules, melee: Melee): Fell[] {
  return everyone(melee).flatMap(({ id, sheet, status }) => {
    const fate = fateOf(rules, sheet)
    const falls = status === 'standing' || (fate === 'dead' && status !== 'dead')
    return fate && falls ? [{ type: 'fell', fighter: id, status: fate }] : []
  })
}

function start(rules: MeleeRules, { settings, fighters: entrants, pairs = [] }: Encounter<Whole>): Result<Melee> {
  const refused = refusalToStart(entrants, ({ sheet }) => !!fateOf(rules, sheet))
  if (refused) return refused

  const fighters = Object.fromEntries(entrants.map((entrant) => [entrant.id, muster(rules, entrant)]))
  const areFoes = (between: readonly string[]) =>
    SIDES.every((side) => between.some((id) => fighters[id]?.sheet.side === side))
  if (!pairs.every(({ between }) => areFoes(between))) {
    return refuse('bad-encounter', 'a pair is a hero and an enemy who are both in the fight')
  }
  return rules.start({ settings, fighters }, pairs)
}

function view(rules: MeleeRules, melee: Melee, knows: Sight): MeleeView {
  const fighters = everyone(melee).map((fighter) => {
    const { id, sheet } = fighter
    const shared = viewCombatant(fighter, rules.tracks?.of(sheet) ?? {}, healthOf(rules, sheet), knows(id))
    return [id, { ...shared, ...rules.viewFighter(fighter, melee, knows) }]
  })
  return { settings: melee.settings, fighters: Object.fromEntries(fighters), ...rules.view(melee, knows) }
}
