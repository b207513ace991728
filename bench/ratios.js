import { median } from './harness/numbers.js'

const against = (figure, rival) => (run) => run[figure]?.holmgang / run[figure]?.[rival]
const within = (figure, other) => (run) => run[figure]?.holmgang / run[other]?.holmgang
const withAge = (cost) => (run) => run.history?.holmgang.old[cost] / run.history?.holmgang.young[cost]
const withPhones = (run) => run.beat?.holmgang.withPhones.serverMs / run.beat?.holmgang.alone.serverMs

/** Each is taken within one run, so that it says more of the code than of the machine. */
const RATIOS = {
  'server CPU a round, to bare socket.io': against('serverMsPerRound', 'socketio'),
  'server CPU a round, to boardgame.io': against('serverMsPerRound', 'boardgameio'),
  'server CPU a round, to Colyseus': against('serverMsPerRound', 'colyseus'),
  'p50, to durable socket.io': against('p50', 'durable'),
  'KiB a table, to bare socket.io': against('kibPerTable', 'socketio'),
  'a reveal to a crowd, to bare socket.io': against('crowdMs', 'socketio'),
  'a battle’s beat, with phones to without': withPhones,
  'bytes a round, to boardgame.io': against('bytesPerRound', 'boardgameio'),
  'bytes a round, late to early': within('bytesPerLateRound', 'bytesPerRound'),
  'KiB a table, idle to live': within('kibPerIdleTable', 'kibPerTable'),
  'a command, old table to young': withAge('command'),
  'an undo, old table to young': withAge('undo'),
  'a rejoin, old table to young': withAge('rejoin'),
  'a reopening, old table to young': withAge('reopen'),
}

/** The ratios whose figures were measured: the median of the runs that have both, and their spread. */
export function ratiosOf(runs) {
  return Object.entries(RATIOS).flatMap(([name, ratioIn]) => {
    const each = runs.map(ratioIn).filter(Number.isFinite)
    if (each.length === 0) return []
    return { name, ratio: median(each), lowest: Math.min(...each), highest: Math.max(...each), runs: each.length }
  })
}
