import fc from 'fast-check'
import { expect, test } from 'vitest'
import { validate } from '../../src'
import { readStatBlock, readStatBlocks } from '../../src/fantastic-defence/files/stat-block'
import { sheetSchema } from '../../src/fantastic-defence/sheet/sheet'

const WARDEN = `Barrow warden
Size/Type: Large Undead
Hit Dice: 4d12+3 plus 2d10 (40 hp)
Initiative: –1
Speed: 30 ft. (6 squares)
Armor Class: 17 (–1 size, –1 Dex, +9 natural), touch 8, flat-footed 17
Base Attack/Grapple: +6/+14
Attack: Greataxe +9 melee (3d6+6/19–20/×3)
Full Attack: Greataxe +9/+4 melee (3d6+6/19–20/×3)
Abilities: Str 19, Dex 8, Con —, Int 9, Wis 13, Cha 7
Skills: Intimidate +4, Listen +5
`
const greataxe = { name: 'Greataxe', damage: '3d6+6', threat: 19, multiplier: 3 }

test('a stat block gives a whole sheet', () => {
  const { sheet, missing, leftOut } = readStatBlock(WARDEN)
  expect([missing, leftOut]).toEqual([[], []])
  expect(validate(sheetSchema, { ...sheet, side: 'enemies' }).value).toEqual({
    name: 'Barrow warden',
    side: 'enemies',
    level: 6,
    hitPoints: 40,
    initiative: -1,
    armourClass: 17,
    dexterityBonus: -1,
    attacks: [9, 4].map((bonus) => ({ ...greataxe, bonus })),
    wisdomBonus: 1,
    intimidate: 4,
    diplomacy: -2,
  })
})

test.each([
  ['plain hyphens and x', (text) => text.replaceAll('–', '-').replaceAll('×', 'x')],
  ['minus signs', (text) => text.replaceAll('–', '−')],
  ['a byte order mark and Windows line ends', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['tabs after the labels', (text) => text.replaceAll(': ', ':\t')],
  ['no colons', (text) => text.replaceAll(': ', ' ')],
  ['each value on a line of its own', (text) => text.replaceAll(': ', ':\n\n')],
  ['wrapped lines', (text) => text.replaceAll(' melee', '\nmelee').replace(' Dex,', '\nDex,')],
  ['bold labels in Markdown', (text) => `## ${text.replace(/^(.*:)/gm, '**$1**')}`],
  ['a second creature beside it', (text) => text.replace(/\n/g, '\t+1 (2 hp)\n')],
  ['a second creature after it', (text) => `${text}Rat\nHit Dice: ¼d8 (1 hp)\nInitiative: +2`],
  ['British spelling', (text) => text.replace('Armor', 'Armour')],
])('it reads the same with %s', (_, changed) => {
  expect(readStatBlock(changed(WARDEN))).toEqual(readStatBlock(WARDEN))
})

test.each([
  ['2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)', ['Claw +9 1d6+6', 'Claw +9 1d6+6', 'Bite +4 1d6+3'], []],
  ['+1 maul +16/+11 melee (2d8+13); or sling +6 ranged (1d6)', ['+1 maul +16 2d8+13', '+1 maul +11 2d8+13'], ['Sling']],
  ['2 hooves –1* melee (1d3–4)', ['Hoof -1 1d3-4', 'Hoof -1 1d3-4'], []],
  ['Longbow (+4 Str bonus) +9 ranged (1d8+4/×3)', ['Longbow +9 1d8+4'], []],
  [
    'Bite +3 melee (1d6+1 plus trip) and touch +1 melee touch (paralysis)',
    ['Bite +3 1d6+1'],
    ['Bite plus trip', 'Touch'],
  ],
  ['Sting +0 melee (1)', ['Sting +0 1'], []],
])('the full attack %s', (line, attacks, left) => {
  const { sheet, leftOut } = readStatBlock(`Full Attack: ${line}`)
  expect(sheet.attacks.map(({ name, bonus, damage }) => `${name} ${bonus < 0 ? '' : '+'}${bonus} ${damage}`)).toEqual(
    attacks,
  )
  expect(leftOut).toEqual(left)
})

test('a weapon keeps the bonus of the Attack line for when it is used alone', () => {
  const { sheet } = readStatBlock(
    'Attack: Axe +6 melee (1d8)\nFull Attack: Axe +4 melee (1d8) and knife +4 melee (1d4)',
  )
  expect(sheet.attacks.map(({ bonus, alone }) => [bonus, alone])).toEqual([
    [4, 6],
    [4, undefined],
  ])
})

test.each([
  ['½d8 (2 hp)', 1, 2],
  ['1/2 d8+1 (3 hp)', 1, 3],
  ['48d10+800 (1,064 hp)', 48, 1064],
])('Hit Dice of %s are level %i with %i hit points', (line, level, hitPoints) => {
  expect(readStatBlock(`Hit Dice: ${line}`).sheet).toEqual({ level, hitPoints })
})

test('lines that are missing are named, and other text changes nothing', () => {
  expect(readStatBlock('Initiative: +2\nAttack: —')).toMatchObject({
    sheet: { attacks: [] },
    missing: ['Hit Dice', 'Armor Class'],
  })
  for (const text of ['Dear diary', '('.repeat(100_000), `Attack: ${'+1 '.repeat(50_000)}`]) {
    const { sheet, missing } = readStatBlock(text)
    expect([sheet, missing]).toEqual([{}, ['Hit Dice', 'Initiative', 'Armor Class', 'Attack']])
  }
})

test('a name that is too long is cut between its characters', () => {
  const { sheet } = readStatBlock(WARDEN.replaceAll(/Barrow warden|Greataxe/g, `A${'🪓'.repeat(90)}`))
  const name = `A${'🪓'.repeat(79)}`
  expect(validate(sheetSchema, { ...sheet, side: 'enemies' }).value).toMatchObject({
    name,
    attacks: [{ name }, { name }],
  })
})

const shown = (attacks) =>
  attacks.map(({ name, bonus, damage, threat, multiplier }) =>
    [name, bonus, damage, threat < 20 && `${threat}-20`, multiplier > 2 && `x${multiplier}`]
      .filter((part) => part !== false)
      .join(' '),
  )

test.each([
  ['Hit Dice: 70d10+1,400 (1,785 hp)', { level: 70, hitPoints: 1785 }],
  ['Hit Dice: 70d10+1 400 (1 785 hp)', { level: 70, hitPoints: 1785 }],
  ['HD: 4d8+11 (hp 29)', { level: 4, hitPoints: 29 }],
  ['hp 1,050 (60d12+660)', { level: 60, hitPoints: 1050 }],
  ['hp 52 (7 HD; 4d8+3d10+18)', { level: 7, hitPoints: 52 }],
  ['AC: 15 (+1 Dex, +4 natural)', { armourClass: 15, dexterityBonus: 1 }],
  ['AC 17, touch 12, flat-footed 15', { armourClass: 17, dexterityBonus: 2 }],
  ['Armor Class: 17 (touch 12, flat-footed 15)', { armourClass: 17, dexterityBonus: 2 }],
  ['Init: +2 (Dex)', { initiative: 2 }],
])('%s is read', (line, sheet) => {
  expect(readStatBlock(line).sheet).toEqual(sheet)
})

test.each([
  ['Bite +9 (1d8+4) melee, 2 claws +4 (1d6+2) melee', ['Bite 9 1d8+4', 'Claw 4 1d6+2', 'Claw 4 1d6+2'], []],
  ['Slam+2 melee (1d6+1) or club +2 melee (1d4)', ['Slam 2 1d6+1'], ['Club']],
  ['2 knives +3 melee (1d4+2, 1d4+1)', ['Knife 3 1d4+2', 'Knife 3 1d4+1'], []],
  ['Sabre +7/+7 (1d6+3/1d6+1/18-20)', ['Sabre 7 1d6+3 18-20', 'Sabre 7 1d6+1 18-20'], []],
  ['Two lashes +1 (1d3) and 2 glaives +0 (1d10)', ['Lash 1 1d3', 'Lash 1 1d3', 'Glaive 0 1d10', 'Glaive 0 1d10'], []],
  ['Touch +3 melee (1d6 Str)', [], ['Touch (1d6 Str)']],
  ['Touch +3 melee (1d4 Wisdom drain) or dagger +1 (1d4)', ['Dagger 1 1d4'], ['Touch (1d4 Wisdom drain)']],
  ['Slam +5 melee (2 negative levels)', [], ['Slam (2 negative levels)']],
  ['Claw +4 melee (1d3 and 1d4 fire)', ['Claw 4 1d3'], ['Claw and 1d4 fire']],
  ['Brand +6 melee (1d8+1d6 fire/19-20)', ['Brand 6 1d8 19-20'], ['Brand +1d6 fire']],
  ['2 claws +4 (1d4, 1d6 cold)', ['Claw 4 1d4', 'Claw 4 1d4'], ['Claw 1d6 cold']],
  ['Spark +4 melee touch (1d6 fire)', ['Spark 4 1d6'], []],
  ['Sap +4 melee (1d6+1 nonlethal)', ['Sap 4 1d6+1'], ['Sap nonlethal']],
  [
    'Bite +5 (1d6 plus rot (DC 12, or 14)), gore +0 (1d4)',
    ['Bite 5 1d6', 'Gore 0 1d4'],
    ['Bite plus rot (DC 12, or 14)'],
  ],
  ['Bite +5 melee (1d6) plus venom, web +2 ranged', ['Bite 5 1d6'], ['Bite plus venom', 'Web']],
  ['Lasso +4 ranged touch or bite +2 melee (1d4)', ['Bite 2 1d4'], ['Lasso']],
  ['Knife +5 melee or +8 ranged (1d4/19–20)', ['Knife 5 1d4 19-20'], ['Thrown']],
  ['Swarm (2d6 plus itch)', [], ['Swarm (2d6 plus itch)']],
  ['+1 keen, holy axe +9 (1d8+3/19-20x3)', ['+1 keen, holy axe 9 1d8+3 19-20 x3'], []],
  ['Ball and chain +5 melee (1d8; crit x3)', ['Ball and chain 5 1d8 x3'], []],
  ['Maul +9 (2d6+4) or maul +6 (2d6+10) with a wild swing', ['Maul 9 2d6+4'], ['Maul +6']],
  ['Stomp +300 melee (2d6) and tail +3 melee (90d6/x4)', [], ['Stomp (2d6)', 'Tail (90d6/x4)']],
  ['13 arms +2 melee (1)', Array(12).fill('Arm 2 1'), ['Arm (attack 13)']],
])('%s is read, or listed as left out', (line, attacks, left) => {
  const { sheet, leftOut } = readStatBlock(`Full Attack: ${line}`)
  expect([shown(sheet.attacks), leftOut]).toEqual([attacks, left])
})

test.each([
  ['Attack', 'Feats: Cleave, Power\nAttack\n'],
  ['Attack and more', 'Feats: Cleave, Spring\nAttack and Mobility\n'],
  ['Initiative', 'Feats: Improved\nInitiative\n'],
  ['attack', 'Special Attacks: Sneak\nattack +2d6\n'],
  ['speed', 'Special Qualities: Burst of\nspeed\n'],
  ['skills', 'Special Qualities: Shared\nskills +2\n'],
])("a wrapped row that starts with %s is no line's label", (_, wrapped) => {
  expect(readStatBlock(WARDEN.replace('Abilities', `${wrapped}Abilities`))).toEqual(readStatBlock(WARDEN))
})

test.each([
  ['a label that is wrapped', (text) => text.replace('Full Attack', 'Full\nAttack').replace('Base ', 'Base\n')],
  ['Attack in place of Full Attack', (text) => text.replace('Full Attack', 'Attack')],
  ['all of it in one row', (text) => text.replaceAll('\n', ' ')],
  ['a Markdown table', (text) => text.replace(/^(.*): (.*)$/gm, '| $1 | $2 |')],
  ['a Markdown list', (text) => text.replace(/^(.*:)/gm, '- $1')],
  ['a label for its name', (text) => `Name: ${text}`],
  ['a long introduction', (text) => `Of the barrows\n\n${'They are old, and cold.\n'.repeat(400)}\n${text}`],
  [
    'labels in its description',
    (text) => `${text}Hit Dice: Add two for each grave.\nAttack: It keeps those of its life.`,
  ],
  ['a description after its attacks', (text) => text.replace('Abilities', 'It swings in silence.\nAbilities')],
])('it is one creature, and the same, with %s', (_, changed) => {
  expect(readStatBlocks(changed(WARDEN))).toEqual([readStatBlock(WARDEN)])
})

test('a second Attack line with another weapon is left out, and the rest is read', () => {
  const read = readStatBlock(WARDEN.replace('Full', 'Attack: Sling +2 ranged (1d4)\nFull'))
  expect(read).toEqual({ ...readStatBlock(WARDEN), leftOut: ['Sling'] })
})

const HOUNDS = `\tFen hound\tFen hound, elder
\tSmall Animal\tLarge Magical Beast
Hit Dice:\t2d8+2 (11 hp)\t6d10+18 (51 hp)
Initiative:\t+2\t+1
Armor Class:\t14 (+2 Dex, +2 natural)\t16 (+1 Dex, +5 natural)
Attack:\tBite +3 melee (1d6)\tBite +9 melee (1d8+4)
Full Attack:\tBite +3 melee (1d6)\tBite +9 melee (1d8+4) and tail +4 melee (1d4 plus trip)
Skills:\t\tIntimidate +6
`

test.each([
  ['tabs', (text) => text],
  ['no corner cell', (text) => text.trim()],
  [
    'Markdown',
    (text) => text.replace(/^.+$/gm, (row) => `| ${row.replaceAll('\t', ' | ')} |`).replace('\n', '\n|---|---|---|\n'),
  ],
  ['a cell that is wrapped', (text) => text.replace('Bite +3 melee (1d6)', 'Bite +3\nmelee (1d6)')],
  ['a row that is wrapped', (text) => text.replace(' and tail', ' and\n\t\ttail')],
  ['spaces that line up', (text) => text.replace(/\t(?!\t|Intim)/g, '     ')],
  ['each cell on a row of its own', (text) => text.replace(/\t(?!\t|Intim)/g, '\n')],
])('a table gives each of its creatures, with %s', (_, changed) => {
  const read = readStatBlocks(changed(HOUNDS)).map(({ sheet, ...rest }) => ({
    ...sheet,
    attacks: shown(sheet.attacks),
    ...rest,
  }))
  const common = { missing: [], leftOut: [] }
  expect(read).toEqual([
    {
      ...common,
      name: 'Fen hound',
      level: 2,
      hitPoints: 11,
      initiative: 2,
      armourClass: 14,
      dexterityBonus: 2,
      attacks: ['Bite 3 1d6'],
    },
    {
      ...common,
      name: 'Fen hound, elder',
      level: 6,
      hitPoints: 51,
      initiative: 1,
      armourClass: 16,
      dexterityBonus: 1,
      intimidate: 6,
      attacks: ['Bite 9 1d8+4', 'Tail 4 1d4'],
      leftOut: ['Tail plus trip'],
    },
  ])
})

test('a table whose columns have run together is not read as one creature', () => {
  expect(readStatBlocks(HOUNDS.replaceAll('\t', ' '))).toMatchObject([
    { sheet: { level: 2, hitPoints: 11 }, missing: ['Attack'], leftOut: ['Hit Dice 6d10+18 (51 hp)'] },
  ])
})

const REAVER = `A grey shape wades out of the reeds.
Marsh reaver CR 4
XP 1,200
Male orc barbarian 5
CE Medium humanoid (orc)
Init +2; Senses darkvision 60 ft.; Perception +7
DEFENSE
AC 17, touch 12, flat-footed 15 (+5 armor, +2 Dex)
hp 37 (5d12+5); fast healing 2
Fort +5, Ref +3, Will +2
DR 1/—; Immune fear
OFFENSE
Speed 30 ft.
Melee greataxe +9 (1d12+4/×3), bite +4 (1d4+1)
Ranged javelin +7 (1d6+3)
Spell-Like Abilities (CL 5th; concentration +4)
1/day—obscuring mist
TACTICS
Base Statistics When calm, his statistics are AC 19; Init +1; hp 27; Melee greataxe +7 (1d12+1/×3).
STATISTICS
Str 17, Dex 14, Con 12, Int 8, Wis 12, Cha 9
Base Atk +5; CMB +8; CMD 20
Feats Cleave, Power Attack
Skills Climb +8, Intimidate +7, Perception +7
`
const SKULKER = `Reed skulker\tCR 3
NE Small fey
Init +4; Senses Listen +6, Spot +6
Languages Sylvan
AC 17, touch 12
hp 37 (5 HD); DR 5/cold iron
Fort +2, Ref +8, Will +4
Speed 20 ft. (4 squares)
Melee sickle +6/+1 (1d4+1) and
bite +1 (1d3) or
Melee net +6 touch (entangle)
Base Atk +2; Grp –1
Abilities Str 12, Dex 18, Con 13, Int 10, Wis 9, Cha 14
When cornered, its numbers change:
AC 15, touch 10
hp 47
`

test("Pathfinder's layout is read", () => {
  const { sheet, missing, leftOut } = readStatBlock(REAVER)
  expect({ ...sheet, attacks: shown(sheet.attacks) }).toEqual({
    name: 'Marsh reaver',
    level: 5,
    hitPoints: 37,
    initiative: 2,
    armourClass: 17,
    dexterityBonus: 2,
    wisdomBonus: 1,
    intimidate: 7,
    diplomacy: -1,
    attacks: ['Greataxe 9 1d12+4 x3', 'Bite 4 1d4+1'],
  })
  expect([missing, leftOut]).toEqual([[], ['Javelin', 'fast healing 2', 'DR 1/-']])
})

test('the later 3.5 layout is read, and a second set of numbers is left out', () => {
  const [{ sheet, missing, leftOut }, another] = readStatBlocks(SKULKER)
  expect({ ...sheet, attacks: shown(sheet.attacks) }).toEqual({
    name: 'Reed skulker',
    level: 5,
    hitPoints: 37,
    initiative: 4,
    armourClass: 17,
    dexterityBonus: 4,
    wisdomBonus: -1,
    intimidate: 2,
    diplomacy: 2,
    attacks: ['Sickle 6 1d4+1', 'Sickle 1 1d4+1', 'Bite 1 1d3'],
  })
  expect([missing, leftOut, another]).toEqual([[], ['Net', 'DR 5/cold iron', 'AC 15', 'hp 47'], undefined])
})

test("an adventure's paragraph is read", () => {
  const { sheet, missing, leftOut } = readStatBlock(
    'Toll keeper: CR 1; Medium humanoid; HD 2d8+2; hp 11; Init +1; Spd 30 ft.; AC 14, touch 11, flat-footed 13; Base Atk +2; Grp +4; Atk +4 melee (2d4+3/18–20, falchion); Full Atk +4 melee (2d4+3/18–20, falchion); SV Fort +4; Str 15, Dex 12, Con 12, Int 9, Wis 8, Cha 10.',
  )
  expect(sheet).toMatchObject({
    name: 'Toll keeper',
    level: 2,
    hitPoints: 11,
    initiative: 1,
    armourClass: 14,
    wisdomBonus: -1,
  })
  expect([shown(sheet.attacks), missing, leftOut]).toEqual([['Falchion 4 2d4+3 18-20'], [], []])
})

test('creatures that follow each other are each read as they are alone, in any order of layouts', () => {
  const texts = [WARDEN, REAVER, SKULKER, HOUNDS, 'Rat\nAC 12\nhp 1\nInit +2\nMelee bite +2 (1)\n']
  for (const first of texts) {
    for (const second of texts) {
      expect(readStatBlocks(`${first}\n${second}`)).toEqual([...readStatBlocks(first), ...readStatBlocks(second)])
    }
  }
})

test('a number that no sheet can hold is left out', () => {
  const { sheet, leftOut } = readStatBlock('hp 12,000 (300 HD)')
  expect([sheet, leftOut]).toEqual([{}, ['hit points 12000', 'level 300']])
})

test('whatever is cut out of a block, what is read fits a sheet', () => {
  const edit = fc.tuple(
    fc.nat(700),
    fc.nat(12),
    fc.constantFrom('', '\n', '\t', '(', ')', '9', '999', ' or ', '/x9', '\x07'),
  )
  let checked = 0
  const property = fc.property(fc.constantFrom(WARDEN, REAVER, SKULKER, HOUNDS), fc.array(edit), (whole, edits) => {
    const text = edits.reduce((cut, [at, length, put]) => cut.slice(0, at) + put + cut.slice(at + length), whole)
    for (const { sheet } of readStatBlocks(text)) {
      const filledIn = { name: 'Any', side: 'enemies', hitPoints: 1, armourClass: 10, ...sheet }
      expect(validate(sheetSchema, filledIn).refusal).toBeUndefined()
      checked += 1
    }
  })
  fc.assert(property, { numRuns: 500 })
  expect(checked).toBeGreaterThan(250)
})
