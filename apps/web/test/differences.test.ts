import { gard } from '@holmgang/rules/gard/system'
import { veus } from '@holmgang/rules/veus/system'
import { expect, test } from 'vitest'
import { differences, wording } from '../src/aftermath/differences'

const [sword, axe] = [
  { name: 'Sword', damage: '1d8' },
  { name: 'Axe', damage: '1d10' },
]

test('a value that is changed, added or removed is found at any depth', () => {
  expect(differences({ agility: 10, skills: { sling: 5 } }, { agility: 12, look: { hair: 'bald' } })).toEqual([
    { path: ['agility'], was: 10, is: 12 },
    { path: ['skills', 'sling'], was: 5 },
    { path: ['look', 'hair'], is: 'bald' },
  ])
})

test('a weapon that is put first shows its own fields, and not those of the rest', () => {
  expect(differences({ weapons: [sword] }, { weapons: [axe, sword] })).toEqual([
    { path: ['weapons', 'name'], was: ['Sword'], is: ['Axe', 'Sword'] },
    { path: ['weapons', 'damage'], item: 'Axe', is: '1d10' },
  ])
})

test('items with no names are matched by their places', () => {
  expect(differences({ wounds: [{ points: 3 }, { points: 8 }] }, { wounds: [{ points: 3 }] })).toEqual([
    { path: ['wounds', 'points'], item: '2', was: 8 },
  ])
})

test('no wounds is no change, however it is written', () => {
  expect(differences({ wounds: 0, dead: false }, {})).toEqual([])
})

test.each([
  ['en', ['Body armour: – → 3', 'Sword · Damage: 1d8 → 2d8', 'Curse · Ability reach: Enemy → All enemies']],
  ['sv', ['Kroppsrustning: – → 3', 'Sword · Skada: 1T8 → 2T8', 'Curse · Förmåga räckvidd: Fiende → Fiender']],
] as const)('a change is worded in the reader’s language: %s', (language, lines) => {
  const was = { weapons: [sword], abilities: [{ name: 'Curse', reach: 'enemy' }] }
  const is = { weapons: [{ ...sword, damage: '2d8' }], abilities: [{ name: 'Curse', reach: 'enemies' }] }
  const worded = differences({ bodyArmour: undefined, ...was }, { bodyArmour: 3, ...is }).map(
    wording(gard.roster, { language, yes: '', gearTitle: String }),
  )
  expect(worded.map(({ title, was, is }) => `${title}: ${was} → ${is}`)).toEqual(lines)
})

test('a part of a column that holds a whole record is named too', () => {
  const word = wording(veus.roster, { language: 'sv', yes: '', gearTitle: String })
  expect(differences({ body: { head: 40 } }, { body: { head: 50 } }).map(word)).toEqual([
    { title: 'Kroppspoäng · Huvud', was: '40', is: '50' },
  ])
})
