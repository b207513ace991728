import { unzipSync, zipSync } from 'fflate'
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

test.each([
  ['an inline string and its value', '<c t="inlineStr"><v>9</v><is><t>9</t></is></c>'],
  ['an inline string and a stale value', '<c t="inlineStr"><is><t>9</t></is><v>0</v></c>'],
  ['an inline string with only a value', '<c t="inlineStr"><v>9</v></c>'],
  ['a number and its text', '<c><v>9</v><is><t>9.00</t></is></c>'],
  ['a shared string and its text', '<c t="s"><v>0</v><is><t>9</t></is></c>'],
])('a cell that holds %s is read once', async (_, cell) => {
  const row = xmlRows('Runa,Heroes,1,10,28').replace('<c><v>1</v></c>', cell)
  const file = workbook({ One: SHORT_HEADER + row }, { strings: ['<t>9</t>'] })
  expect(await sheetsIn(file)).toMatchObject([{ name: 'Runa', agility: 9 }])
})

const linkTo = (type, target) =>
  `<Relationships><Relationship Id="a" Type="relationships/${type}" Target="${target}"/></Relationships>`

test.each([
  ['workbook.xml', '_rels/workbook.xml.rels', 'worksheets/sheet1.xml', 'worksheets/sheet1.xml'],
  ['xl/workbook2.xml', 'xl/_rels/workbook2.xml.rels', './tabs/Sheet%201.xml', 'xl/tabs/sheet 1.xml'],
  ['/book/main.xml', 'book/_rels/main.xml.rels', '../data/one.xml', 'data/one.xml'],
  ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels', '/one.xml', 'one.xml'],
])('the parts are found by their links: %s, %s, %s', async (book, links, target, sheet) => {
  const file = zip({
    '_rels/.rels': linkTo('officeDocument', book),
    [book]: '<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>',
    [links]: linkTo('worksheet', target),
    [sheet]: `<worksheet><sheetData>${xmlRows(CLEAN)}</sheetData></worksheet>`,
  })
  expect(await sheetsIn(file)).toStrictEqual(THREE)
})

test.each([
  ['word/document.xml', '.docx'],
  ['ppt/presentation.xml', '.pptx'],
  ['xl/workbook.bin', '.xlsb'],
])('a document whose main part is %s is refused as %s', async (main, value) => {
  const file = zip({ '[Content_Types].xml': '<Types/>', '_rels/.rels': linkTo('officeDocument', main), [main]: '<a/>' })
  expect(await problemsIn(file)).toMatchObject([{ code: 'wrong-format', value }])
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

test('P21: a part that holds no cells is not unpacked, and does not count against the cap', async () => {
  const parts = unzipSync(workbook({ One: xmlRows(CLEAN) }))
  const file = zipSync({ 'xl/styles.xml': new Uint8Array(31_000_000), ...parts })
  expect(await sheetsIn(file)).toStrictEqual(THREE)
})
