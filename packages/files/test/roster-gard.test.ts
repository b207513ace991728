import { SKILLS, WEAPONS } from '@holmgang/rules/gard'
import { english } from '@holmgang/rules/gard/english'
import { swedish } from '@holmgang/rules/gard/swedish'
import { expect, test } from 'vitest'
import { pasted, problemsIn, sheetsIn } from './roster-kit'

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
  ['bad-value', 'Name', { Name: '#REF!' }],
  ['bad-value', 'Name', { Name: 'Bj\ufffdrn' }],
])('%s is reported in column %s (%#)', async (code, column, cells) => {
  expect(await problemsIn(pasted(cells))).toMatchObject([{ code, row: 2, column }])
})
