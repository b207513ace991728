import { readFileSync } from 'node:fs'
import { gardRoster, sheetSchema } from '@holmgang/rules/gard'
import { strToU8, zipSync } from 'fflate'
import { expect } from 'vitest'
import { readRoster } from '../src/roster'

export const gard = { roster: gardRoster, schemas: { sheet: sheetSchema } }

export const fixture = (name) => readFileSync(new URL(`rosters/${name}`, import.meta.url))

const fighter = (name, side, [agility, intelligence, combatExperience, bodyPoints, armour], weapon, value) => ({
  name,
  side,
  agility,
  intelligence,
  bodyPoints,
  armour,
  skills: { combatExperience, [weapon[2]]: value },
  weapons: [{ name: weapon[0], length: weapon[1], skill: weapon[2], damage: weapon[3] }],
})

export const THREE = [
  fighter('Arve', 'heroes', [12, 10, 10, 28, 2], ['Broadsword', 'sword', 'oneHanded', '1d10!>=9'], 12),
  fighter('Björn', 'heroes', [11, 9, 9, 27, 5], ['Long axe', 'pole', 'polearms', '1d10!>=8'], 13),
  fighter('Åsa Ærø', 'enemies', [15, 12, 8, 23, 0], ['Seax', 'dagger', 'oneHanded', '1d10!'], 14),
]

const HEADERS = [
  'Name',
  'Side',
  'Agility',
  'Intelligence',
  'Combat Experience',
  'Body points',
  'Armour',
  'Weapon',
  'Length',
  'Skill',
  'Skill value',
  'Damage',
]
const TITLES = { oneHanded: 'One-handed' }
const titleOf = (word) => TITLES[word] ?? word[0].toUpperCase() + word.slice(1)

function rowOf({ name, side, agility, intelligence, skills, bodyPoints, armour, weapons: [weapon] }) {
  const arms = [weapon.name, titleOf(weapon.length), titleOf(weapon.skill), skills[weapon.skill], weapon.damage]
  return [name, titleOf(side), agility, intelligence, skills.combatExperience, bodyPoints, armour, ...arms]
}

/** The three, as the plainest CSV. */
export const CLEAN = [HEADERS, ...THREE.map(rowOf)].map((row) => `${row.join(',')}\n`).join('')

export async function sheetsIn(source) {
  const result = await readRoster(gard, source)
  expect(result.problems).toBeUndefined()
  return result.value.sheets
}

export async function problemsIn(source) {
  const result = await readRoster(gard, source)
  expect(result).toEqual({ ok: false, problems: expect.any(Array) })
  return result.problems
}

/** Pasted cells for one fighter: the required ones, and then these. */
export function pasted(cells) {
  const all = { Name: 'Tyra', Side: 'Heroes', Agility: 10, Intelligence: 10, 'Body points': 20, ...cells }
  return `${Object.keys(all).join('\t')}\n${Object.values(all).join('\t')}\n`
}

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])))

/** Each tab is its `<row>` elements. The parts are numbered backwards, as they can be when tabs have been moved. */
export function workbook(tabs, { strings = [], hidden = [] } = {}) {
  const names = Object.keys(tabs)
  const part = (index) => `worksheets/sheet${names.length - index}.xml`
  const link = (id, type, target) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`
  const tab = (name, index) =>
    `<sheet name="${name}" r:id="r${index}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`
  const links = names.map((_, index) => link(`r${index}`, 'worksheet', part(index))).join('')
  return zip({
    'xl/workbook.xml': `<workbook><sheets>${names.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}${link('s', 'sharedStrings', '/xl/sharedStrings.xml')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((item) => `<si>${item}</si>`).join('')}</sst>`,
    ...Object.fromEntries(
      names.map((name, index) => [`xl/${part(index)}`, `<worksheet><sheetData>${tabs[name]}</sheetData></worksheet>`]),
    ),
  })
}

export function xmlRows(csv) {
  const cell = (text) =>
    /^\d+$/.test(text) ? `<c><v>${text}</v></c>` : `<c t="inlineStr"><is><t>${text.replace('>', '&gt;')}</t></is></c>`
  const lines = csv.trim().split('\n')
  return lines.map((line) => `<row>${line.split(',').map(cell).join('')}</row>`).join('')
}
