import { describe, expect, test } from 'vitest'
import { duel, SWORD, weapon } from './duel'

describe('G10 a shield', () => {
  const skillBeside = (second, named) => {
    const arve = { weapons: [SWORD, second], skills: { oneHanded: 16, brawling: 9 } }
    const step = { Arve: { card: 'hold', weapon: named, action: 'attack', attack: 20 }, Erik: { card: 'hold' } }
    const at = named === SWORD.name ? 'sword' : 'shield'
    const [exchange] = duel({ at, arve, erik: { weapons: [] } }, step, { Erik: { defence: 20 } }).all('exchanged')
    return `${exchange.rolls[0].skill} ${exchange.rolls[0].value}`
  }

  test.each(['Knife', 'Shieldbreaker', 'Shield-length knife'])(
    'is not a %s of that length, which keeps its skill',
    (name) => {
      const knife = weapon(name, 'shield')
      expect([skillBeside(knife, name), skillBeside(knife, 'Sword')]).toEqual(['oneHanded 16', 'oneHanded 16'])
    },
  )

  test.each([
    weapon('Barn door', 'shield', 'oneHandedAndShield'),
    weapon('Round shield', 'shield'),
    weapon('Buckler', 'shield', 'brawling'),
    weapon('Rundsköld'.normalize('NFD'), 'shield'),
  ])('is a $name with $skill, and gives both hands its skill', (shield) => {
    expect(skillBeside(shield, 'Sword')).toBe('oneHandedAndShield 5')
  })

  test('is of Shield length, whatever it is called', () => {
    expect(skillBeside(weapon('Shield', 'dagger'), 'Sword')).toBe('oneHanded 16')
  })
})
