import { describe, expect, test } from 'vitest'
import { SYSTEMS } from '../../../packages/rules/test/contract/systems'
import { battle, hits, lull, ONE_AGAINST_TWO } from '../../../packages/rules/test/gard/battle'
import { happenedAt } from '../../../packages/rules/test/table'
import { strictly } from '../../../packages/rules/test/words'
import { captionsOf, textOf } from '../src/story/caption'
import { briefOf, entriesOf, gistOf } from '../src/story/entries'

const NONE = new Set()
const at = (moment, bout) => ({ moment: () => moment, bout })
const GARD = SYSTEMS.find(({ id }) => id === 'gard')

/** Each list of events is a passage. */
function linesOf({ system }, passages, words, nameOf, knows = () => true) {
  const voice = { t: strictly(words), nameOf }
  return passages.flatMap((events, passage) =>
    events
      .flatMap((event) => system.redact(event, knows) ?? [])
      .map((told, index) => ({ ...system.teller.tell(told, voice), key: `${passage}.${index}`, passage })),
  )
}

function gard(setUp, ...steps) {
  const { events, fight } = battle(setUp, ...steps)
  const lines = linesOf(GARD, [events], GARD.languages[0], (id) => fight.state.fighters[id].sheet.name)
  return entriesOf(lines, NONE, at('Now'))
}

const captions = (entries) => captionsOf(entries, ['f1']).map(textOf)
const rows = (entries) => entries.map((entry) => `${entry.heading}: ${gistOf(entry).map(briefOf).join(' ')}`)

describe('the caption', () => {
  test('against several, it tells the blow of a pair that was not the last', () => {
    const {
      Arve: { lead, ...Arve },
      Erik,
    } = hits('Erik', 'Arve', 5)
    const told = captions(
      gard(ONE_AGAINST_TWO, { Arve: { ...Arve, 'lead@Erik': lead, 'lead@Fredgar': 20 }, Erik, ...lull('Fredgar') }),
    )
    expect(told).toEqual(['Erik hits Arve for 5 Guard. Arve and Fredgar stay at Sword.', 'Erik hits Arve for 5 Guard.'])
  })

  test('against several, the attack that must be answered is the last thing to go', () => {
    const step = {
      Arve: { card: 'hold', 'lead@Erik': 19, 'lead@Fredgar': 20 },
      Erik: { card: 'hold', lead: 2, action: 'attack' },
      ...lull('Fredgar'),
    }
    expect(captions(gard(ONE_AGAINST_TWO, step)).at(-1)).toBe('Erik attacks Arve.')
  })

  test('in a duel it has every reason, and loses them from the start', () => {
    const told = captions(gard({ pairs: ['Arve Erik'] }, hits('Erik', 'Arve', 5)))
    expect(told[0]).toMatch(/^Both hold their ground.+Erik leads.+A hit.+Arve loses 5 Guard.$/)
    expect(told.at(-2)).toMatch(/^Erik’s attack beats Arve’s defence. 5 from the .+ Arve loses 5 Guard.$/)
    expect(told.at(-1)).toBe('Erik hits Arve for 5 Guard.')
  })
})

describe('the log', () => {
  /** A line to each passage. */
  const story = (...lines) => lines.map((line, passage) => ({ key: `${passage}`, passage, ...line }))
  const cards = (round, about = ['a', 'b']) => ({
    heading: `Round ${round}`,
    awaited: true,
    exchange: 'opens',
    about,
    reason: 'Cards.',
  })
  const blow = { exchange: 'follows', weight: 'blow', about: ['a', 'b'], reason: 'A blow.' }
  const ruling = { about: ['a'], reason: 'A ruling.' }

  test('each pair’s round is one entry', () => {
    const entries = gard({ pairs: ['Arve Erik'] }, lull('Arve', 'Erik'), hits('Erik', 'Arve', 5))
    expect(rows(entries)).toEqual(['Round 1: Arve and Erik stay at Sword.', 'Round 2: Erik hits Arve for 5 Guard.'])
  })

  test('a ruling between two rounds stands under the coming one, both before and after its cards are shown', () => {
    const filed = ['Round 1: A blow.', 'Round 2: A ruling.']
    expect(rows(entriesOf(story(cards(1), blow, ruling), NONE, at('Round 2')))).toEqual(filed)
    expect(rows(entriesOf(story(cards(1), blow, ruling, cards(2)), NONE, at('Round 3'))).slice(0, 2)).toEqual(filed)
  })

  test('a ruling within a round stays in it, and an exchange that goes on becomes the newest', () => {
    expect(rows(entriesOf(story(cards(1), ruling, blow), NONE, at('Round 2')))).toEqual([
      'Round 1: A ruling.',
      'Round 1: A blow.',
    ])
  })

  test('a ruling takes the round of its own sub-fight', () => {
    const lines = story(cards(1), blow, ruling, cards(7, ['c', 'd']), cards(2))
    expect(rows(entriesOf(lines, NONE, at('Round 8')))[1]).toBe('Round 2: A ruling.')
  })

  test('what was undone is an entry of its own, and the undo is newer than it', () => {
    const entries = entriesOf(story(cards(1), blow, { ...ruling, reason: 'Undone.' }), new Set([1]), at('Round 1'))
    expect(rows(entries)).toEqual(['Round 1: Cards.', 'Round 1: A blow.', 'Round 1: Undone.'])
    expect(entries.map(({ isUndone }) => isUndone)).toEqual([false, true, false])
  })

  test('the rounds of a match say which bout they are in', () => {
    const lines = story(cards(1), { ...ruling, ends: 'Bout 1' }, { ...ruling, heading: 'Bout 2' }, cards(1))
    const headings = entriesOf(lines, NONE, at('Bout 2 · Round 2', 'Bout 2')).map(({ heading }) => heading)
    expect(headings).toEqual(['Bout 1 · Round 1', 'Bout 1 · Round 1', 'Bout 2', 'Bout 2 · Round 1'])
  })

  test('F4 a dying roll stands under its own round', () => {
    const defence = SYSTEMS.find(({ id }) => id === 'fantastic-defence')
    const events = [
      { type: 'turnBegan', fighter: 'a', round: 1, action: 'other' },
      { type: 'bled', fighter: 'a', round: 4, face: 50, stable: false },
    ]
    const entries = entriesOf(
      linesOf(defence, [events], defence.languages[0], () => 'Ylva'),
      NONE,
      at('Round 5'),
    )
    expect(rows(entries).at(-1)).toBe('Round 4: Ylva is dying, and loses a hit point.')
  })
})

describe.each(SYSTEMS)('$id', (played) => {
  const nameOf = (id) => `<${id}>`
  function forAllLines(check) {
    let told = 0
    played.forAllPlay((turns) => {
      const passages = [turns[0].before, ...turns.map(({ after }) => after)].map(happenedAt)
      for (const words of played.languages)
        for (const knows of [() => true, (id) => id === 'f1']) {
          const lines = linesOf(played, passages, words, nameOf, knows)
          told += lines.length
          check(lines)
        }
    })
    expect(told).toBeGreaterThan(0)
  }

  test('no line is lost from the log, and the newest is in the newest entry', () => {
    forAllLines((lines) => {
      const entries = entriesOf(lines, NONE, at('Now'))
      expect(entries.flatMap((entry) => entry.lines)).toHaveLength(lines.length)
      expect(entries.at(-1)?.lines.at(-1)).toBe(lines.at(-1))
    })
  })

  test('every short form names someone, and that of a blow or a call names both', () => {
    forAllLines((lines) => {
      const nameless = lines.filter(({ brief, weight, about, sums }) => {
        const named = about?.filter((id) => brief?.includes(nameOf(id))).length
        const isBetweenTwo =
          about?.length === 2 && (weight === 'call' || weight === 'step' || (weight === 'harm' && sums))
        return brief && about.length > 0 && weight !== 'fall' && named < (isBetweenTwo ? 2 : 1)
      })
      expect(nameless).toEqual([])
    })
  })

  test('no line has dice notation, points under zero, a rule id, or a total against a bare die', () => {
    const FAULTS =
      /\d[dT]\d+[!p]|\bd\d+[!p]|(from|to|från|till) [-−]\d|\b[GVFH]\d+\b|a roll of \d+ against|against a roll/
    forAllLines((lines) => {
      const texts = lines.flatMap(({ reason, result = '', brief = '', sums = [] }) => [reason, result, brief, ...sums])
      expect(texts.filter((text) => FAULTS.test(text))).toEqual([])
    })
  })
})
