import { CONTENDERS } from './contenders/index.js'

export const fixed = (digits) => (number) =>
  number.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
const percent = (share) => `${Math.round(share * 100)}%`
const shares = ({ server, load, machine }) => [server, load, machine].map(percent).join(' ')

const FIGURES = {
  roundsPerSecond: ['rounds/s, flat out', fixed(0)],
  cpu: ['  CPU: server, load, machine', shares],
  serverMsPerRound: ['  server CPU a round, ms', fixed(3)],
  exchangeShare: ['  rounds with an exchange', percent],
  rematches: ['  rematches', fixed(0)],
  p50: ['last card to reveal, p50 ms', fixed(2)],
  p99: ['  p99 ms', fixed(2)],
  steadyRate: ['  at rounds/s', fixed(0)],
  bytesPerRound: ['bytes a round to a watcher', fixed(0)],
  bytesPerLateRound: ['  late in the table’s life', fixed(0)],
  kibPerTable: ['KiB a table, heap and external', fixed(1)],
  rssKibPerTable: ['  resident', fixed(1)],
  kibPerIdleTable: ['  heap and external, once empty', fixed(1)],
  heapsRead: ['  threads whose heaps are counted', fixed(0)],
  crowdMs: ['a reveal to a crowd, p50 ms', fixed(1)],
  crowdCpu: ['  CPU: server, load, machine', shares],
  crowdServerMsPerRound: ['  server CPU a round, ms', fixed(1)],
}

const COSTS = {
  events: ['events', fixed(0)],
  command: ['a command, ms', fixed(2)],
  undo: ['an undo, ms', fixed(2)],
  rejoin: ['a rejoin, ms', fixed(2)],
  reopen: ['a reopening, ms', fixed(2)],
}

const BEATS = {
  phones: ['phones', fixed(0)],
  beats: ['beats timed', fixed(0)],
  serverMs: ['server CPU a beat, ms', fixed(1)],
}

const WAITS = { p99: ['a duel’s reveal, p99 ms', fixed(0)], longest: ['  longest', fixed(0)] }

export function asText(report) {
  const beat = report.beat?.holmgang
  const history = report.history?.holmgang
  const postgres = report.postgres?.holmgang
  const figuresOf = (id) => Object.fromEntries(Object.keys(FIGURES).map((name) => [name, report[name]?.[id]]))
  const sections = [
    heading(report),
    compare('', FIGURES, Object.fromEntries(Object.entries(CONTENDERS).map(([id, name]) => [name, figuresOf(id)]))),
    beat && compare('A battle on autopilot', BEATS, { 'the GM alone': beat.alone, 'with phones': beat.withPhones }),
    history && compare('Holmgang’s tables', COSTS, history),
    report.largest && compare('Beside the largest table', WAITS, report.largest.holmgang),
    postgres?.skipped && `PostgreSQL was not measured: ${postgres.skipped}`,
    postgres?.oneServer &&
      compare('Holmgang on PostgreSQL', FIGURES, {
        'one server': postgres.oneServer,
        'two servers': postgres.twoServers,
      }),
    columns(['Holmgang’s ratios', 'median', 'lowest', 'highest', 'runs'], report.ratios.map(ratioRow)),
    report.failures.map((failure) => `FAILED ${failure}`).join('\n'),
  ]
  return sections.filter(Boolean).join('\n\n')
}

function heading({ machine, settings }) {
  const { cpu, cores, memoryGib, platform, node, syncMs } = machine
  return [
    `${cpu}, ${cores} cores, ${memoryGib} GiB, ${platform}, Node ${node}. A sync to disk takes ${fixed(2)(syncMs)} ms.`,
    `${settings.tables} tables for ${settings.seconds} s. ${settings.runs === 1 ? 'One run' : `Medians of ${settings.runs} runs`}.`,
    ...(settings.scale === 1 ? [] : [`The other sizes are ${settings.scale} times the usual.`]),
    ...(settings.profiled ? ['The profiler slowed Holmgang’s rounds/s, and added to its CPU.'] : []),
  ].join('\n')
}

function ratioRow({ name, ratio, lowest, highest, runs }) {
  return [name, ...[ratio, lowest, highest].map(fixed(2)), String(runs)]
}

/** A column for each subject and a row for each figure, leaving out those with nothing to show. */
function compare(title, figures, subjects) {
  const has = (subject, name) => subject[name] !== undefined
  const shown = Object.entries(subjects).filter(([, subject]) =>
    Object.keys(figures).some((name) => has(subject, name)),
  )
  const rows = Object.entries(figures)
    .filter(([name]) => shown.some(([, subject]) => has(subject, name)))
    .map(([name, [label, format]]) => [
      label,
      ...shown.map(([, subject]) => (has(subject, name) ? format(subject[name]) : '')),
    ])
  return columns([title, ...shown.map(([name]) => name)], rows)
}

export function columns(head, rows) {
  if (rows.length === 0) return ''
  const lines = [head, ...rows]
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)))
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))
  return lines.map((cells) => cells.map(pad).join('   ').trimEnd()).join('\n')
}
