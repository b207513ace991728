export { castOf, type FightTrial, reinforced, type Tally, tryFight } from './fights'
export { BEATS_FOR_EACH_FIGHTER, follow, type Progress, type Run, type Styles } from './run'
export {
  type Bin,
  binsOf,
  type Chance,
  chanceOf,
  type Lengths,
  marginOf,
  roundStep,
  type Spread,
  spreadOf,
} from './statistics'
export {
  type Arm,
  armsOf,
  clearlyLoses,
  clearlyWins,
  duelsIn,
  MOST_ARMS,
  type Score,
  type Scores,
  type Standing,
  standingsOf,
  tryWeapons,
  type Verdict,
  verdictOn,
  type WeaponTrial,
  worthTheirPrice,
} from './weapons'
