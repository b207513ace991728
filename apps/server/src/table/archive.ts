import { ARCHIVE_FORMAT, type Archive, nightFrom, VERSIONS } from '@holmgang/files'
import { withOnly } from '@holmgang/protocol'
import { matchOn } from '@holmgang/protocol/night'
import { applyAll } from './apply'
import { bytesOf, earlierFights, fightText, fitted, restored } from './archived-fights'
import type { Situation } from './commands/context'
import { asNight, picksOf } from './commands/night/matches'
import { playOn } from './commands/referee'
import type { FightLog } from './fight-log'
import { JsonList } from './json-list'
import { isBeforeFirstCard, publicMatches } from './matches'
import type { CurrentFight, StoryCommit, TableState } from './state'
import { tellsStory } from './story'

/** An archive as JSON, in pieces. P21: its fights are read and worded a portion at a time. */
export async function archiveText(table: TableState, log: FightLog): Promise<string[]> {
  const earlier = new JsonList()
  for (const { number, system, sides, crossed, outcome } of table.earlier ?? [])
    earlier.add(...(await fightText({ system, sides, crossed, outcome }, log(number))))
  const text = earlier.within(archiveOf(table), 'earlier')
  if (!table.current) return text

  const { lineup, cast, reserve, paused, fight } = table.current
  const known = { lineup, cast, reserve, paused: !!paused, state: fight.state }
  return [...text.slice(0, -1), '],"fight":', ...(await fightText(known, log(fight.number))), '}']
}

/** An archive is the GM's view. It lists what it takes, so no key, seat or sealed answer can slip in. */
function archiveOf(table: TableState): Archive {
  const { name, system, tempo, odds, backdrop, library, encounters, gear, presets, controls, seats } = table
  const fighters = Object.values(library).map(({ id, system, sheet, note }) => {
    const { veiled, offered, pilot, dice, orders } = controls[id] ?? {}
    return { id, system, sheet, note, veiled, offered, pilot, dice, orders: id in seats ? undefined : orders }
  })
  return {
    format: ARCHIVE_FORMAT,
    version: VERSIONS.archive,
    name,
    system,
    tempo,
    odds,
    backdrop,
    fighters,
    encounters: [...encounters],
    gear,
    presets,
    night: nightOf(table),
  }
}

function nightOf(table: TableState): Archive['night'] {
  const { night, match, current } = table
  if (!night || !match) return undefined
  const { entrants, plan, ended } = night
  const begun = (current && !isBeforeFirstCard(current)) || undefined
  return { terms: match.terms, entrants, plan, matches: Object.values(publicMatches(table)), begun, ended }
}

/** It has no phones, until each enters under its old name. */
function withNight(table: TableState, { night }: Archive): TableState {
  if (!night) return table
  const entrantsMade = Math.max(0, ...Object.keys(night.entrants).map((id) => Number(id.slice(1))))
  const state = { ...nightFrom(night), phones: {}, entrantsMade }
  const on = matchOn(state)
  return asNight(table, state, night.terms, on && picksOf(state, on.between))
}

/** The table that an archive holds, with its prompts opened afresh, and the stories of its fights. */
export function fromArchive(situation: Situation, archive: Archive): { state: TableState; story: StoryCommit[] } {
  const { earlier = [] } = archive
  const { state, story } = withoutEarlier(
    { ...situation, table: withNight({ ...situation.table, fightsStarted: earlier.length }, archive) },
    archive,
  )
  const past = earlierFights(earlier, situation.now, Buffer.byteLength(JSON.stringify(state)) + bytesOf(story))
  // One who has been removed keeps their id. A newcomer who took it would lift their veil in the replays.
  const fightersMade = past
    .flatMap(({ cast }) => cast)
    .reduce((most, id) => Math.max(most, Number(id.slice(1))), state.fightersMade)
  return {
    state: { ...state, fightersMade, earlier: past.map(({ record }) => record) },
    story: [...past.flatMap((fight) => fight.story), ...story],
  }
}

function withoutEarlier(situation: Situation, archive: Archive) {
  const { system: played, tempo, odds, backdrop, fighters, encounters, gear, presets, fight } = archive
  const entries = fighters.map(({ id, system, sheet, note }) => ({ id, system, sheet, note }))
  const controls = Object.fromEntries(
    fighters.map(({ id, veiled, offered, pilot, dice, orders }) => [
      id,
      { veiled, offered, pilot, orders, dice: dice === 'server' ? undefined : dice },
    ]),
  )
  // An id that is no longer in use would be given to the next new fighter.
  const isKnown = (id: string) => id in controls
  const stocked = applyAll(
    {
      ...situation.table,
      system: played,
      tempo,
      odds,
      backdrop,
      controls,
      gear,
      presets,
      encounters: encounters.map((encounter) => withOnly(encounter, isKnown)),
    },
    [{ type: 'fightersSaved', entries }],
  )
  if (!fight) return { state: stocked, story: [] }

  const { lineup, state, cast, reserve, paused, log } = fight
  const started = applyAll(stocked, [{ type: 'fightStarted', lineup: withOnly(lineup, isKnown), state }])
  const whole = restored(started.fightsStarted, lineup.system, fight, situation.now, state)
  const { openedAt, story } = fitted(whole, Buffer.byteLength(JSON.stringify(started)))
  const current: CurrentFight = {
    ...(started.current as CurrentFight),
    cast,
    reserve,
    openedAt,
    passages: log.length,
    paused: paused || archive.night ? 'gm' : undefined,
    begun: archive.night?.begun,
  }
  const table = { ...started, current }
  const reopened = playOn({ ...situation, table }, {})
  const latest = reopened.ok ? reopened.value : []
  const told = latest.filter(tellsStory).map((played) => ({ fight: started.fightsStarted, events: [played] }))
  return { state: applyAll(table, latest), story: [...story, ...told] }
}
