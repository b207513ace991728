import { describe, expect, test } from 'vitest'
import { answerPrompt, following, makeRuling, nobody } from '../src'
import { gard } from '../src/gard/system'
import { arveLeads, cards, duel } from './gard/duel'

const referee = { system: gard, standIn: nobody }
const give = (fight, prompt, answer, using = referee) =>
  answerPrompt(using, fight, { prompt: prompt.id, answer, by: 'test' })

describe('a prompt', () => {
  test('takes a new answer until the rest of its decision is in, and none after', () => {
    const { fight } = duel({})
    const [arve, erik] = fight.prompts
    const changed = give(give(fight, arve, { card: 'advance' }).value.fight, arve, { card: 'retreat' }).value.fight
    const { fight: revealed, events } = give(changed, erik, { card: 'retreat' }).value
    expect(events.find(({ type }) => type === 'happened').event.cards).toEqual(['retreat', 'retreat'])
    expect(give(revealed, arve, { card: 'hold' }).refusal.code).toBe('stale')
  })

  test.each([
    [{ card: 'flee' }, /card must be one of advance, hold, retreat, not "flee"/],
    [{}, /card .* is missing/],
    [{ card: 'hold', attack: 3 }, /"attack" was not asked for/],
  ])('refuses %j', (answer, message) => {
    const { fight } = duel({})
    expect(give(fight, fight.prompts[0], answer).refusal.message).toMatch(message)
  })

  test.each([[21], [0], [2.5], ['7'], [[3, 4]], [[]]])('for a d20 refuses %j', (face) => {
    const { fight } = duel({}, cards('hold', 'hold'))
    expect(give(fight, fight.prompts[0], { lead: face }).refusal.code).toBe('illegal-answer')
  })
})

describe('after a ruling', () => {
  test('an identical prompt keeps its id and its sealed answer', () => {
    const { fight } = duel({}, { Arve: { card: 'advance' } })
    const after = makeRuling(referee, fight, { type: 'place', pair: ['f1', 'f2'], distance: 'pole' }).value.fight
    expect(after.prompts).toEqual(fight.prompts)
  })

  test('any other is withdrawn, and its id is never used again', () => {
    const { fight } = duel({}, arveLeads())
    const { fight: after, events } = makeRuling(referee, fight, {
      type: 'place',
      pair: ['f1', 'f2'],
      distance: 'pole',
    }).value
    expect(events).toContainEqual({ type: 'withdrawn', prompt: fight.prompts[0].id, fighter: 'f1' })
    expect(after.prompts.map(({ id }) => id)).not.toContain(fight.prompts[0].id)
  })

  test('a face already rolled stands', () => {
    const { Erik } = duel(
      {},
      arveLeads({ action: 'attack', attack: 3 }, { reaction: 'defend' }),
      { $gm: { type: 'adjust', fighter: 'Erik', track: 'guard', to: 20 } },
      { Arve: { damage: 6 }, Erik: { defence: 9 } },
    )
    expect(Erik.guard).toBe(14)
  })
})

test('standing orders answer without a prompt being opened', () => {
  const orders = { f1: { action: 'attack' }, f2: { reaction: 'counter' } }
  const { fight } = duel({}, arveLeads({}, { lead: undefined }))
  const step = give(fight, fight.prompts[1], { lead: 19 }, { system: gard, standIn: following((id) => orders[id]) })
  const opened = step.value.events.filter(({ type }) => type === 'opened')
  expect(opened.map(({ prompt }) => prompt.fields[0].name)).toEqual(['attack', 'attack'])
})
