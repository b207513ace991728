import { ABILITIES, gardRosterWith, SKILLS, WEAPONS } from '@holmgang/rules/gard'
import { english } from '@holmgang/rules/gard/english'
import { swedish } from '@holmgang/rules/gard/swedish'
import { describe, expect, test } from 'vitest'
import { readRoster } from '../src/roster'
import { gard, pasted, problemsIn, sheetsIn } from './roster-kit'

const sheetOf = async (cells) => (await sheetsIn(pasted(cells)))[0]

test.each([english, swedish])('the screens’ words for gear and skills are understood (%#)', async ({ gear, skill }) => {
  for (const [id, name] of Object.entries(gear)) expect((await sheetOf({ Vapen: name })).weapons).toEqual([WEAPONS[id]])
  for (const id of SKILLS) expect((await sheetOf({ [skill[id]]: 7 })).skills).toEqual({ [id]: 7 })
})

test('what a row says of sample gear replaces the sample’s', async () => {
  const { weapons } = await sheetOf({ Weapon: 'BOW', Damage: 't8 + 1' })
  expect(weapons).toEqual([{ name: 'Bow', length: 'ranged', skill: 'archery', damage: '1d8+1', price: 90 }])
})

test('numbered columns give more weapons, however they are numbered', async () => {
  const sheet = await sheetOf({
    Weapon: '–',
    'Vapen 3': 'Slunga',
    FV3: 9,
    'Weapon #2': 'Seax',
    'Weapon 2 price': '1 200',
  })
  expect(sheet).toMatchObject({ weapons: [{ name: 'Seax', price: 1200 }, WEAPONS.sling], skills: { sling: 9 } })
})

test('a repeated column with no number belongs to the weapon before it', async () => {
  const sheet = await sheetOf({ Weapon: 'Spear', FV: 12, 'Weapon 2': 'Seax', fv: 8 })
  expect(sheet.skills).toEqual({ polearms: 12, oneHanded: 8 })
})

test('G10: beside a shield, the value of a weapon with no skill named is One-handed and shield', async () => {
  const sheet = await sheetOf({ Weapon: 'Broadsword', FV: 13, 'Weapon 2': 'Shield' })
  expect(sheet.skills).toEqual({ oneHandedAndShield: 13 })
})

test('G30: a spell keeps its skill value itself', async () => {
  expect(await sheetOf({ Weapon: 'Spell', FV: 15 })).toMatchObject({ weapons: [{ value: 15 }] })
})

test('armour, size, levels and death are read in Swedish', async () => {
  const sheet = await sheetOf({
    Rustning: 'härdat läder',
    Storlek: 'Jätte',
    Nivåer: 'ledare: 2; Dold attack 1',
    Död: 'SANT',
  })
  expect(sheet).toMatchObject({ armour: 3, size: 'giant', levels: { Ledare: 2, 'Dold attack': 1 }, dead: true })
})

test('an unknown weapon name is one problem, which quotes it and says what to do', async () => {
  const problems = await problemsIn(pasted({ Vapen: 'Sax', 'Vapen 3': 'Bredsvrd' }))
  expect(problems).toMatchObject([{ code: 'unknown-word', column: 'Vapen 3', value: 'Bredsvrd' }])
  expect(problems[0].message).toMatch(
    /"Bredsvrd" is not sample gear; give its length, skill and damage, .* Broadsword,/,
  )
})

test('an unknown weapon name hides no other problem of its row', async () => {
  const problems = await problemsIn(
    pasted({ Name: '', Weapon: 'Oar', Price: -1, 'Weapon 2': 'Net', 'Length 2': 'Pole' }),
  )
  expect(problems.map(({ column }) => column).sort()).toEqual(['Damage 2', 'Name', 'Price', 'Skill 2', 'Weapon'])
})

test.each([english, swedish])('the screens’ names for sample abilities are understood (%#)', async ({ ability }) => {
  const { abilities } = await sheetOf({ Förmågor: Object.values(ability).join(', ') })
  expect(abilities).toEqual(Object.keys(ability).map((id) => ABILITIES[id]))
})

test('what a row says of a sample ability replaces the sample’s, and one of its own is given in full', async () => {
  const sheet = await sheetOf({
    Orädd: 'ja',
    Ability: 'healing potion',
    'Ability uses': 5,
    'Förmåga 2': 'Frost',
    'Förmåga 2 räckvidd': 'alla fiender',
    'Förmåga 2 verkan': 'modifikation',
    'Förmåga 2 modifikation': '−2',
  })
  expect([sheet.fearless, ...sheet.abilities]).toEqual([
    true,
    { ...ABILITIES.potion, uses: 5 },
    { name: 'Frost', reach: 'enemies', effect: 'modifier', value: -2 },
  ])
})

test('a roster that keeps notes under Abilities, Reach or Effect still comes in, and says what is left out', async () => {
  const { value } = await readRoster(gard, pasted({ Abilities: 'Darkvision; Curse', Reach: '5 ft', Effect: 'Smells' }))
  expect(value).toMatchObject({
    sheets: [{ abilities: [ABILITIES.curse] }],
    ignoredColumns: ['Reach', 'Effect'],
    omissions: [{ leftOut: [expect.stringContaining('Darkvision')] }],
  })
  expect(await sheetOf({ Abilities: 'Darkvision' })).not.toHaveProperty('abilities')
})

describe('at a table with an armoury', () => {
  const hammer = { name: 'Rune hammer', length: 'sword', skill: 'oneHanded', damage: '2d6+1' }
  const spear = { ...WEAPONS.spear, damage: '3d6' }
  const horn = { name: 'Horn, of war', reach: 'allies', effect: 'guard', dice: '1d6', uses: 1 }
  const roster = gardRosterWith([
    { kind: 'weapon', ...hammer },
    { kind: 'weapon', ...spear },
    { kind: 'armour', name: 'Dwarf mail', armour: 6, bodyArmour: 8 },
    { kind: 'ability', ...horn },
  ])
  const read = (cells) => readRoster({ ...gard, roster }, pasted(cells))
  const sheetWith = async (cells) => (await read(cells)).value.sheets[0]

  test('its gear needs only a name, which counts before a sample’s', async () => {
    const cells = { Weapon: 'RUNE-HAMMER', FV: 14, 'Weapon 2': 'Spear', Armour: 'dwarf mail', Ability: 'horn, of war' }
    expect(await sheetWith(cells)).toMatchObject({
      weapons: [hammer, spear],
      skills: { oneHanded: 14 },
      armour: 6,
      bodyArmour: 8,
      abilities: [horn],
    })
  })

  test('what the row says comes first, and samples and numbers are read as elsewhere', async () => {
    const cells = { Weapon: 'Rune hammer', Damage: '1d4', Armour: 'Dwarf mail', 'Body armour': 'Leather' }
    expect(await sheetWith(cells)).toMatchObject({ weapons: [{ ...hammer, damage: '1d4' }], armour: 6, bodyArmour: 2 })
    expect(await sheetWith({ Armour: 4, 'Body armour': 'Dwarf mail' })).toMatchObject({ armour: 4, bodyArmour: 8 })
  })

  test('a name of the wrong kind is refused in its column', async () => {
    const { problems } = await read({ Weapon: 'Dwarf mail', Armour: 'Rune hammer' })
    expect(problems.map(({ column, message }) => [column, /armoury/.test(message)])).toEqual([
      ['Armour', true],
      ['Weapon', true],
    ])
  })
})

const NINE = Object.fromEntries(
  Object.values(WEAPONS)
    .slice(0, 9)
    .map(({ name }, index) => [`Weapon ${index + 1}`, name]),
)

test.each([
  ['missing-value', 'Name', { Name: '' }],
  ['missing-value', 'Damage', { Weapon: 'Oar', Length: 'Pole', Skill: 'Polearms' }],
  ['not-a-number', 'Agility', { Agility: '14,5' }],
  ['not-a-number', 'Armour', { Armour: 'Silk' }],
  ['not-a-number', 'Price', { Weapon: 'Seax', Price: '1,000' }],
  ['out-of-range', 'FV', { Weapon: 'Seax', FV: 100 }],
  ['out-of-range', 'Levels', { Levels: 'Ledare 100' }],
  ['out-of-range', 'Weapon 9', NINE],
  ['unknown-word', 'Length', { Weapon: 'Seax', Length: 'Short' }],
  ['unknown-word', 'Weapon', { Weapon: 'Oar', FV: 12, Damage: '1d6' }],
  ['bad-dice', 'Damage', { Weapon: 'Seax', Damage: '1d' }],
  ['conflict', 'FV 2', { Weapon: 'Seax', FV: 12, 'Weapon 2': 'Dagger', 'FV 2': 8 }],
  ['conflict', 'FV', { Polearms: 9, Weapon: 'Spear', FV: 12 }],
  ['bad-value', 'Weapon 2', { Weapon: 'Seax', 'Weapon 2': 'Sax' }],
  ['missing-value', 'Ability dice', { Ability: 'Frost', 'Ability reach': 'Enemy', 'Ability effect': 'Damage' }],
  ['unknown-word', 'Ability reach', { Ability: 'Fireball', 'Ability reach': 'Far' }],
  ['out-of-range', 'Ability 2 uses', { Ability: 'Darkvision', 'Ability 2': 'Fireball', 'Ability 2 uses': 100 }],
  ['bad-value', 'Ability spent', { Ability: 'Fireball', 'Ability spent': 4 }],
  ['bad-value', 'Abilities', { Abilities: 'Fireball, Eldklot' }],
  ['bad-value', 'Name', { Name: '#REF!' }],
  ['bad-value', 'Name', { Name: 'Bj\ufffdrn' }],
])('%s is reported in column %s (%#)', async (code, column, cells) => {
  expect(await problemsIn(pasted(cells))).toMatchObject([{ code, row: 2, column }])
})
