import { expect, test } from 'vitest'
import { LEATHER } from '../../src/hackmaster/sheet/ready'
import { hackmaster } from '../../src/hackmaster/system'
import { english } from '../../src/hackmaster/telling/english'
import { strictly } from '../words'
import { duel } from './kit'

const voice = { t: strictly(english), nameOf: (id) => ({ f1: 'Tor', f2: 'Grim' })[id] }
const shielded = { tor: { damageBonus: 2 }, grim: { armour: LEATHER, shield: 'medium' } }
const blow = (attack, defence, damage) => duel([{ Tor: { attack, damage }, Grim: { defence } }], shielded)

function linesOf({ events }, knows = () => true) {
  return events
    .flatMap((event) => hackmaster.redact(event, knows) ?? [])
    .map((told) => hackmaster.teller.tell(told, voice))
}
const sentences = (lines) => lines.map(({ reason, result }) => [reason, result].join(' ').trim())

test('H8 a hit on the shield is told with its reasons', () => {
  const lines = linesOf(blow(7, 12, [3, 5]))
  expect(sentences(lines)).toEqual([
    'Tor outreaches Grim, and strikes in second 1.',
    'Grim has less reach than Tor, and strikes in second 2.',
    'Tor (Mace) strikes at Grim with 7.',
    'Grim defends with 16 against 7. A hit on the shield.',
    'Tor rolls 10 for damage, less 6 for the shield and 2 for armour. Grim takes a wound of 2, which heals in 3 days.',
  ])
  expect(lines[3].sums.slice(2)).toEqual(['The defence leads by 9', 'A lead of 10 or more is a miss'])
})

test('H8 of a veiled defender, the dice and the wound are told, but not the total, the margin or the armour', () => {
  const lines = linesOf(blow(7, 12, [3, 5]), (id) => id === 'f1').slice(3)
  expect(sentences(lines)).toEqual([
    'Grim defends. A hit on the shield.',
    'Tor rolls 10 for damage. Grim takes a wound of 2, which heals in 3 days.',
  ])
  expect(lines[0].sums).toEqual(['Tor (d20, penetrating): [7] = 7', 'Grim (d20, penetrating): [12] + ? = ?'])
})

test('H1 a veiled fighter’s coming blow and reach can be seen, but not the wounds or the weapon’s numbers', () => {
  const { f2 } = hackmaster.view(blow(7, 12, [3, 5]).fight.state, () => false).fighters
  expect(f2).toMatchObject({ nextBlow: 2, reach: 1.5, shielded: true, known: undefined })
  expect(JSON.stringify(f2)).not.toMatch(/wounds|speed|medium/)
})

test.each([
  [1, true],
  [2, false],
  [18, false],
  [19, true],
  [[20, 3], true],
])('H12 a natural %j is flagged, in attack and in defence: %s', (faces, isFlagged) => {
  const flags = linesOf(blow(faces, faces))
    .slice(2, 4)
    .map(({ result = '' }) => result.includes(`A natural ${[faces].flat()[0]}, for the GM`))
  expect(flags).toEqual([isFlagged, isFlagged])
})

test('H4 a chain is shown face by face', () => {
  expect(linesOf(blow([20, 6, 3], 5))[2].sums[0]).toBe('Tor (d20, penetrating): [20 → 6 → 3] = 27')
})
