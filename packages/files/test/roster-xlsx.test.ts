import { expect, test } from 'vitest'
import { CLEAN, problemsIn, sheetsIn, THREE, workbook, xmlRows, zip } from './roster-kit'

const [HEADER, ...ROWS] = CLEAN.trim().split('\n')
const SHORT_HEADER = xmlRows('Name,Side,Agility,Intelligence,Body points,Dead')

test('the roster is found on whichever tab holds it', async () => {
  const tabs = {
    Notes: xmlRows('Bring dice'),
    Gear: xmlRows('Name,Price\nOar,3'),
    Old: xmlRows(CLEAN),
    Now: xmlRows(CLEAN),
  }
  expect(await sheetsIn(workbook(tabs, { hidden: ['Old'] }))).toStrictEqual(THREE)
})

test('heroes and enemies may have a tab each', async () => {
  const tabs = { Heroes: xmlRows([HEADER, ROWS[0], ROWS[1]].join('\n')), Enemies: xmlRows(`${HEADER}\n${ROWS[2]}`) }
  expect(await sheetsIn(workbook(tabs))).toStrictEqual(THREE)
})

test('shared strings, runs of text and formulas give what the spreadsheet shows', async () => {
  const strings = ['<r><t xml:space="preserve">R&amp;D </t></r><r><t>&#x1F43A;_x0021_</t></r><rPh><t>no</t></rPh>']
  const row = `<row r="9"><c r="A9" t="s"><v>0</v></c><c r="B9" t="str"><f>Z1</f><v>Heroes</v></c>
    <c r="C9"><f>1.4*10</f><v>13.999999999999998</v></c><c r="D9"><v>9</v></c><c r="E9"><v>2.0E1</v></c>
    <c r="F9" t="b"><v>0</v></c><c r="G9" s="1"/></row>`
  expect(await sheetsIn(workbook({ One: SHORT_HEADER + row }, { strings }))).toMatchObject([
    { name: 'R&D 🐺!', side: 'heroes', agility: 14, bodyPoints: 20, dead: false },
  ])
})

test('a formula with no saved result is refused by tab, row and column', async () => {
  const row = xmlRows('Ulf,Heroes,10,10,20').replace('<row>', '<row r="7">').replace('<v>20</v>', '<f>4*5</f>')
  expect(await problemsIn(workbook({ Notes: '', Men: SHORT_HEADER + row }))).toMatchObject([
    { tab: 'Men', row: 7, column: 'Body points', message: expect.stringContaining('formula') },
  ])
})

test('an .ods file is refused, with what to do', async () => {
  expect(await problemsIn(zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }))).toMatchObject([
    { code: 'wrong-format', value: '.ods', message: expect.stringContaining('save the roster as .xlsx or CSV') },
  ])
})

test('a workbook that is cut short is refused', async () => {
  const whole = workbook({ One: xmlRows(CLEAN) })
  expect(await problemsIn(whole.subarray(0, whole.length - 400))).toMatchObject([{ code: 'damaged' }])
})

test('P21: what a workbook unpacks to is capped, whatever size it declares', async () => {
  const bomb = Buffer.from(zip({ 'xl/workbook.xml': ' '.repeat(31_000_000) }))
  bomb.writeUInt32LE(100, 22)
  expect(await problemsIn(bomb)).toMatchObject([{ code: 'too-large' }])
})

test('P21: one long string in every cell counts against the cap', async () => {
  const rows = '<row><c t="s"><v>0</v></c></row>'.repeat(2000)
  const bomb = workbook({ One: rows }, { strings: [`<t>${'x'.repeat(30_000)}</t>`] })
  expect(await problemsIn(bomb)).toMatchObject([{ code: 'too-large' }])
})
