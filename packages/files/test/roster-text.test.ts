import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readRoster } from '../src/roster'
import { CLEAN, fixture, gard, pasted, problemsIn, sheetsIn, THREE } from './roster-kit'

const [HEADER, ...ROWS] = CLEAN.trim().split('\n')
const lines = (change) => [HEADER, ...ROWS].map(change).join('\n')
const utf16 = (text) => Buffer.from(text, 'utf16le')

describe('the same three fighters come from', () => {
  test.each(['swedish-spreadsheet.csv', 'macintosh.csv', 'ms-dos.csv', 'workbook.xlsx'])('%s', async (name) => {
    expect(await sheetsIn(fixture(name))).toStrictEqual(THREE)
  })

  test.each(
    Object.entries({
      'a plain CSV': Buffer.from(CLEAN),
      'pasted cells': CLEAN.replaceAll(',', '\t'),
      'UTF-8 with a byte order mark': Buffer.from(`\ufeff${CLEAN}`),
      'UTF-16': utf16(`\ufeff${CLEAN}`),
      'big-endian UTF-16 with no mark': utf16(CLEAN).swap16(),
      'UTF-32': iconv.encode(CLEAN, 'utf32'),
      'decomposed letters': CLEAN.normalize('NFD'),
      'non-breaking spaces': CLEAN.replaceAll(' ', '\u00a0'),
      'a sep= line': `sep=:\r\n${CLEAN.replaceAll(',', ':')}`,
      'mixed line ends': `${HEADER}\r${ROWS[0]}\r\n${ROWS[1]}\n${ROWS[2]}\x1a`,
      'quoted cells with spaces between': lines((line) => `"${line.replaceAll(',', '" , "')}"`),
      'blank rows and columns': lines((line) => `,${line},,\n,,\n`),
      'columns in reverse': lines((line) => line.split(',').reverse().join(',')),
      'titles full of other separators': `[Draft] a;b;c;d\n"The Ford", part 2\n${CLEAN}`,
      'whole lines in one cell': lines((line) => `"${line}"`),
      'whole lines in the first of several cells': lines((line) => `${line};;`),
      'a row of sums': `${CLEAN}Total,,38,31,27,78`,
      'a code fence': `\`\`\`csv\n${CLEAN}\`\`\``,
      'a repeated header': [HEADER, ROWS[0], HEADER, ROWS[1], ROWS[2]].join('\n'),
      'a header that was sorted in among the rows': [ROWS[0], ROWS[1], HEADER, ROWS[2]].join('\n'),
      'headers with notes': CLEAN.replace('Agility', 'AGILITY (3–18)').replace('Body points', 'body_points*'),
      'JSON sheets': JSON.stringify(THREE),
      'a scene file': `// By the ford\n${JSON.stringify({ system: 'gard', fighters: THREE })}`,
      'JSON with Swedish values': JSON.stringify(THREE).replaceAll('heroes', 'Hjältar').replace('"pole"', '"STÅNG"'),
      'JSON with headers for keys': JSON.stringify(
        ROWS.map((row) => Object.fromEntries(row.split(',').map((cell, at) => [HEADER.split(',')[at], cell]))),
      ),
    }),
  )('%s', async (_, source) => {
    expect(await sheetsIn(source)).toStrictEqual(THREE)
  })
})

describe.each(['utf8', 'utf16le', 'utf16be', 'windows-1252', 'macroman', 'cp850'])('in %s', (encoding) => {
  const swedish = (name) => `Namn;Sida;SMI;INT;KP;Vapen\r\n${name};Hjältar;12;10;28;Bredsvärd\r\n`

  test.each(['Björn', 'Åsa Ærø', 'ÖRJAN', 'Märta'])('a roster of one fighter keeps the name %s', async (name) => {
    expect(await sheetsIn(iconv.encode(swedish(name), encoding))).toMatchObject([{ name }])
  })
})

test.each(['utf8', 'latin1'])('a letter that comes late in a long %s file is read right', async (encoding) => {
  const file = Buffer.from(
    `${HEADER},Notes\n${`${ROWS[0]},${'plain '.repeat(50)}\n`.repeat(1000)}${ROWS[1]},`,
    encoding,
  )
  expect((await sheetsIn(file)).at(-1).name).toBe('Björn')
})

test.each([
  ['O\x92Brien', 'O’Brien'],
  ['Milo\x9a', 'Miloš'],
  ['Erik \x93Red\x94', 'Erik “Red”'],
  ['\xde\xf3r\xf0ur', 'Þórður'],
  ['BJ\xd6RN', 'BJÖRN'],
])('Windows text is not taken for Mac or DOS text: %s', async (bytes, name) => {
  expect(await sheetsIn(Buffer.from(pasted({ Name: bytes }), 'latin1'))).toMatchObject([{ name }])
})

test.each(['"Red" Erik', "'t Hooft", '=1+1'])('a pasted name stays as typed: %s', async (name) => {
  expect(await sheetsIn(pasted({ Name: name }))).toMatchObject([{ name }])
})

test('columns that mean nothing are listed', async () => {
  const { value } = await readRoster(gard, pasted({ Player: 'Eva', Armour: 2, 'Armour (price)': 90, '': 'late' }))
  expect(value).toMatchObject({ sheets: [{ armour: 2 }], ignoredColumns: ['Player', 'Armour (price)', 'I'] })
})

describe('a refusal', () => {
  test('names the row as the spreadsheet shows it, and the column as typed', async () => {
    const text = 'sep=;\n"Two\nlines"\n\nNamn;Sida;smi;INT;KP\nArve;Hjältar;tolv;10;28'
    expect(await problemsIn(text)).toEqual([
      {
        code: 'not-a-number',
        row: 4,
        column: 'smi',
        value: 'tolv',
        message: 'Row 4, column "smi": "tolv" is not a number.',
      },
    ])
  })

  test('lists every problem, up to twenty', async () => {
    const problems = await problemsIn(`${CLEAN}${'Ulf,Neutral,x,10,,500000\n'.repeat(30)}`)
    expect(problems).toHaveLength(20)
    expect(problems.slice(0, 3).map(({ column }) => column)).toEqual(['Side', 'Agility', 'Body points'])
  })

  test.each([
    ['empty', '', {}],
    ['empty', HEADER, {}],
    ['no-header', ROWS.join('\n'), {}],
    ['no-header', 'Name,Arve\nSide,Heroes\nAgility,12', { message: expect.stringContaining('transpose') }],
    ['missing-column', CLEAN.replace('Agility', 'Agilty'), { row: 1, column: 'Agility' }],
    ['duplicate-column', pasted({ SMI: 3 }), { row: 1, column: 'SMI' }],
    ['broken-row', CLEAN.replace('Björn', '"Björn'), { row: 3 }],
    ['broken-row', CLEAN.replace(',14,', ',14,0,'), { row: 4 }],
    ['broken-row', `${CLEAN}Last changed in May`, { row: 5, column: 'Name' }],
    ['bad-json', '[{"name": }]', { message: expect.stringContaining('line 1, column 11') }],
    ['out-of-range', JSON.stringify([THREE[0], { ...THREE[1], agility: 100 }]), { row: 2, column: 'agility' }],
    ['wrong-format', Buffer.from('d0cf11e0a1b11ae1', 'hex'), { value: '.xls' }],
    ['wrong-format', '<html><table>', {}],
    ['wrong-format', Buffer.from('89504e470d0a1a0a', 'hex'), { value: 'binary' }],
    ['too-many-fighters', 'note\n'.repeat(20_000), { row: 10_001 }],
    ['too-large', new Uint8Array(5_000_001), {}],
  ])('has its cause: %s (%#)', async (code, source, rest) => {
    expect(await problemsIn(source)).toMatchObject([{ code, ...rest }])
  })

  test('comes at the fighter after the two thousandth', async () => {
    const full = `${HEADER}\n${`${ROWS[0]}\n`.repeat(2000)}`
    expect(await sheetsIn(full)).toHaveLength(2000)
    expect(await problemsIn(full + ROWS.join('\n'))).toMatchObject([{ code: 'too-many-fighters', row: 2002 }])
  })
})
