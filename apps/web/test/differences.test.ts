import { expect, test } from 'vitest'
import { differences } from '../src/aftermath/differences'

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
