import type { Side } from '../../engine/side'
import type { Stock } from '../../melee/rules'
import type { Skill } from '../options'
import { LOOKS } from './looks'
import type { Sheet } from './sheet'

function ready(name: string, side: Side, score: number, weapon: string, skill: Skill, lethal = false): Sheet {
  return { name, side, score, weapon: { name: weapon, skill }, ...(lethal && { lethal }) }
}

const maren = { ...ready('Maren', 'heroes', 8, 'Longsword', 'specialised'), look: LOOKS.maren }
const joris = { ...ready('Joris', 'heroes', 6, 'Dagger', 'specialised'), look: LOOKS.joris }
const aleid = { ...ready('Aleid', 'heroes', 7, 'Staff', 'proficient'), look: LOOKS.aleid }
const sellsword = { ...ready('Sellsword', 'enemies', 8, 'Axe', 'proficient', true), look: LOOKS.sellsword }
const outlaw = { ...ready('Outlaw', 'enemies', 8, 'Longsword', 'proficient', true), look: LOOKS.outlaw }
const watchman = { ...ready('Watchman', 'enemies', 5, 'Spear', 'proficient'), look: LOOKS.watchman }
const cutpurse = { ...ready('Cutpurse', 'enemies', 4, 'Dagger', 'ordinary'), look: LOOKS.cutpurse }
const poacher = { ...ready('Poacher', 'enemies', 5, 'Bow', 'specialised'), look: LOOKS.poacher }
const wolf = ready('Wolf', 'enemies', 6, 'Bite', 'proficient', true)

export const STOCK: Stock<Sheet> = {
  ready: [maren, joris, aleid, sellsword, outlaw, watchman, cutpurse, poacher, wolf],
  samples: {
    duel: { fighters: [maren, sellsword] },
    battle: { fighters: [maren, joris, aleid, outlaw, sellsword, cutpurse], reserve: [poacher, wolf] },
  },
  swedish: {
    Sellsword: 'Legoknekt',
    Outlaw: 'Fredlös',
    Watchman: 'Väktare',
    Cutpurse: 'Ficktjuv',
    Poacher: 'Tjuvskytt',
    Wolf: 'Varg',
    Longsword: 'Långsvärd',
    Dagger: 'Dolk',
    Staff: 'Stav',
    Axe: 'Yxa',
    Spear: 'Spjut',
    Bow: 'Båge',
    Bite: 'Bett',
  },
}
