import type { Scene } from '@holmgang/files'
import { SIDES } from '@holmgang/rules'
import { binsOf, chanceOf, type FightTrial, type Lengths, spreadOf, tryFight } from '@holmgang/rules/lab'
import { withProgress } from './progress'
import { columns, counted, type Findings, intervalOf, times, withMargin } from './text'

const MOST_BINS = 15
const LONGEST_BAR = 40

export function simulateFight({ system, cast }: Scene, trial: FightTrial): Findings {
  const tally = withProgress(tryFight(system, trial))
  const { fights, wins, draws, unfinished, anyFalls, lengths } = tally
  const { unit } = system.time
  const fighters = cast.fighters.map(({ id, sheet: { name, side } }) => {
    const { falls = 0, deaths = 0 } = tally.fighters[id] ?? {}
    return { name, side, style: trial.styles[id] ?? '', falls, deaths }
  })
  const intervals = Object.fromEntries(SIDES.map((side) => [side, intervalOf(chanceOf(wins[side], fights))]))
  const told = (count: number) => withMargin(chanceOf(count, fights))
  const canDie = fighters.some(({ deaths }) => deaths > 0)

  return {
    json: { fights, wins, draws, unfinished, intervals, anyFalls, fighters, unit, lengths, seed: trial.seed },
    lines: [
      `${times(fights, 'fight')}, with --seed ${trial.seed}`,
      '',
      ...columns([
        ['The heroes win', told(wins.heroes), ''],
        ['The enemies win', told(wins.enemies)],
        ['A draw', told(draws), unfinished > 0 ? `${counted(unfinished)} never ended` : ''],
        ['A hero falls', told(anyFalls.heroes)],
      ]),
      '',
      ...columns([
        ['Fighter', 'Side', 'Style', ' Falls', canDie ? ' Dies' : ''],
        ...fighters.map(({ name, side, style, falls, deaths }) => [
          ...[name, side, style, told(falls)],
          canDie ? told(deaths) : '',
        ]),
      ]),
      '',
      ...chartOf(lengths, unit),
    ],
  }
}

function chartOf(lengths: Lengths, unit: string): string[] {
  const spread = spreadOf(lengths)
  if (!spread) return ['No fight ended.']
  const bins = binsOf(lengths, MOST_BINS)
  const tallest = Math.max(...bins.map(({ fights }) => fights))
  return [
    `Length in ${unit}: half are over by ${spread.median}, and nine in ten by ${spread.mostBy}`,
    ...columns(
      bins.map(({ from, to, fights }) => [
        from === to ? `${to}` : `${from}-${to}`,
        `${'█'.repeat(Math.ceil((LONGEST_BAR * fights) / tallest))} ${counted(fights)}`.trimStart(),
      ]),
    ),
  ]
}
