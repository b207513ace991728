import { seededDraw } from '@holmgang/dice'
import { isAlike } from '../engine/data/patch'
import { type Named, SIDES } from '../engine/side'
import type { Armoury, Priced, RuleSystem } from '../engine/system'
import { type Run, replaying } from './run'
import { type Chance, chanceOf } from './statistics'

/** A weapon, in the hands of the armoury's plain fighter. */
export interface Arm extends Priced {
  readonly sheet: Named
}

/** Every weapon against every other, so many times. */
export interface WeaponTrial {
  readonly settings: unknown
  readonly arms: readonly (Arm & { readonly style?: string | undefined })[]
  readonly fights: number
  readonly seed: number
}

export interface Score {
  wins: number
  losses: number
  draws: number
}

/** How each weapon has done against each, in the trial's order. */
export type Scores = readonly (readonly Score[])[]

/** The pairings grow as the square of this. */
export const MOST_ARMS = 16

/** The system's weapons, and any others that these fighters carry. The first with a listed name takes its place. */
export function armsOf(armoury: Armoury<Named>, sheets: readonly Named[]): Arm[] {
  const carried = sheets.flatMap((sheet) => armoury.carriedBy(sheet))
  const weapons = armoury.weapons.map((own): Priced => {
    const theirs = carried.find(({ name }) => name === own.name) ?? own
    return own.price === undefined ? theirs : { ...theirs, price: theirs.price ?? own.price }
  })
  for (const weapon of carried) {
    // A listed weapon may have been renamed, or translated.
    const isListed = weapons.some((own) => own.name === weapon.name || isAlike({ ...own, name: weapon.name }, weapon))
    if (!isListed && weapons.length < MOST_ARMS) weapons.push(weapon)
  }
  return weapons.map((weapon) => ({ name: weapon.name, price: weapon.price, sheet: armoury.bearerOf(weapon) }))
}

/** All pairings play a duel before any plays its next, so a run that is cut short is still fair. */
export function* tryWeapons(system: RuleSystem, { settings, arms, fights, seed }: WeaponTrial): Run<Scores> {
  const draw = seededDraw(seed)
  const scores = arms.map(() => arms.map((): Score => ({ wins: 0, losses: 0, draws: 0 })))

  function duelOf(hero: number, enemy: number): () => void {
    const [ours, theirs] = [scores[hero]?.[enemy], scores[enemy]?.[hero]] as [Score, Score]
    const fighters = [hero, enemy].map((place, at) => ({
      id: `f${at + 1}`,
      sheet: { ...arms[place]?.sheet, side: SIDES[at] } as Named,
    }))
    const start = system.start({ settings, fighters })
    if (!start.ok) throw new Error(`The armoury's fighters cannot meet: ${start.refusal.message}`)
    const play = replaying(system, start.value, { f1: arms[hero]?.style, f2: arms[enemy]?.style }, draw)
    return () => {
      const winner = system.outcome(play())?.winner
      ours[winner ? (winner === 'heroes' ? 'wins' : 'losses') : 'draws'] += 1
      theirs[winner ? (winner === 'heroes' ? 'losses' : 'wins') : 'draws'] += 1
    }
  }

  // The two change sides for every duel, in case the rules favour one side.
  const pairings = arms.flatMap((_, one) =>
    arms.slice(0, one).map((_, other) => [duelOf(one, other), duelOf(other, one)]),
  )
  const total = pairings.length * fights
  for (let done = 0; done < total; done += 1) {
    pairings[done % pairings.length]?.[Math.floor(done / pairings.length) % 2]?.()
    yield { done: done + 1, total, result: scores }
  }
}

export interface Standing extends Priced, Score {
  /** Of winning a duel against any of the others. */
  readonly chance: Chance
  /** In the order of the standings. A weapon has no duels against itself. */
  readonly against: readonly Score[]
}

export interface Verdict {
  /** Those that no other weapon clearly beats. With none, no weapon is best. */
  readonly unbeaten: readonly string[]
  /** The one that clearly beats every other, if there is one. */
  readonly best?: string | undefined
}

export const duelsIn = ({ wins, losses, draws }: Score) => wins + losses + draws

/** Dozens of pairings are judged at once, so at 95% chance alone would settle one or two of them. */
const Z_OF_999 = 3.290527

export function clearlyWins({ wins, losses }: Pick<Score, 'wins' | 'losses'>): boolean {
  return chanceOf(wins, wins + losses, Z_OF_999).low > 0.5
}

export function clearlyLoses({ wins, losses }: Score): boolean {
  return clearlyWins({ wins: losses, losses: wins })
}

/** The likeliest winner first. */
export function standingsOf(weapons: readonly Priced[], scores: Scores): Standing[] {
  const ranked = weapons
    .map(({ name, price }, place) => {
      const row = scores[place] ?? []
      const sum = (key: keyof Score) => row.reduce((total, score) => total + score[key], 0)
      const score = { wins: sum('wins'), losses: sum('losses'), draws: sum('draws') }
      return { place, row, own: { name, price, ...score, chance: chanceOf(score.wins, duelsIn(score)) } }
    })
    .sort((one, other) => other.own.chance.share - one.own.chance.share)
  return ranked.map(({ row, own }) => ({ ...own, against: ranked.map(({ place }) => row[place] as Score) }))
}

export function verdictOn(standings: readonly Standing[]): Verdict {
  return {
    unbeaten: standings.filter(({ against }) => !against.some(clearlyLoses)).map(({ name }) => name),
    best: standings.find(({ against }) => against.filter(clearlyWins).length === standings.length - 1)?.name,
  }
}

/** Those that clearly win more than everything cheaper, and no less than anything at their price. The cheapest first. */
export function worthTheirPrice(standings: readonly Standing[]): Standing[] {
  const priced = standings.flatMap((standing) =>
    standing.price === undefined ? [] : { standing, price: standing.price },
  )
  return priced
    .filter(({ standing: { chance }, price }) =>
      priced.every(({ standing: other, price: theirs }) =>
        theirs < price ? chance.low > other.chance.high : theirs > price || chance.high >= other.chance.low,
      ),
    )
    .sort((one, other) => one.price - other.price)
    .map(({ standing }) => standing)
}
