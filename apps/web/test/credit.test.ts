import { readFileSync } from 'node:fs'
import { SYSTEM_IDS } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'

const MARKS = { author: undefined, book: 'book', ruling: 'ours' }

describe.each(SYSTEM_IDS)('the settings of %s', async (system) => {
  const { SETTINGS } = await import(`../../../packages/rules/src/${system}/index.ts`)
  const { rules } = (await import(`../src/systems/${system}/rules/english.ts`)).default
  const manual = readFileSync(new URL(`../../../docs/${system}.md`, import.meta.url), 'utf8')
  const table = manual.slice(manual.indexOf('## Settings'))

  test.each(Object.entries(SETTINGS))('%s has the same rules and credit as in the manual', (name, setting) => {
    const [, mark, cited] = new RegExp(`^\\| \`${name}\` +(?:\\((\\w+)\\))?.*\\| (.+?) +\\|$`, 'm').exec(table)
    expect([mark, cited.split(', ')]).toEqual([MARKS[setting.source], [setting.rule, setting.also].filter(Boolean)])
  })

  test('none that is credited to someone else brings in a rule that is all ours', () => {
    const credited = Object.values(SETTINGS).filter(({ source }) => source !== 'ruling')
    expect(credited.flatMap(({ rule, also }) => [rule, also]).filter((id) => id && !rules[id].author)).toEqual([])
  })
})
