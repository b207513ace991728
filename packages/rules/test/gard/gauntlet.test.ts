import { describe, expect, test } from 'vitest'
import { legalAnswer } from '../../src'
import { cardByHabit, DUELLISTS, GAUNTLET, PRESETS, READS, shownBy } from '../../src/gard'
import { gard } from '../../src/gard/system'
import { checked, played, started } from './bouts'
import { cardOf } from './duel'

const initials = (cards) => cards.map((card) => card[0].toUpperCase()).join('')

/** Nobody can be hurt, so that a bout lasts for as long as it is watched. */
function rounds({ sheets, style }, count, wish) {
  const [hero, ...enemies] = [DUELLISTS.orm, ...sheets].map((sheet) => ({ ...sheet, armour: 99 }))
  function pilot(who, battle, question, draw) {
    if (who !== 'player' || question.fields[0].name !== 'card') return checked.pilot(who, battle, question, draw)
    return legalAnswer(question.fields, ({ toward }) => wish(battle, toward))
  }
  const how = { rules: { ...gard, pilot }, hero: 'player', enemy: style, mostBeats: count }
  const end = played(started([hero], enemies, PRESETS.holmgang), how)
  return Object.values(end.fighters).slice(1).map(shownBy)
}

describe('the gauntlet', () => {
  // A dot is a card that the habit leaves to chance.
  test.each([
    ['goblin', 'HRAHHA', ['AAAAAA']],
    ['dwarf', 'HRAHHA', ['HHHHHH']],
    ['wolves', 'HHHHHH', ['ARARAR', 'RARARA']],
    ['troll', 'HRAHHA', ['AAHHAA']],
    ['elf', 'HHHHHH', ['(AHRAHR|HRAHRA|RAHRAH)']],
    ['robbers', 'HHHHHH', ['AHHAHH', 'HAHHAH', 'HHAHHA']],
    ['seeress', 'ARAHHA', ['.ARAHH']],
    ['knight', 'HAHARH', ['.ARARH']],
  ])('%s: against the cards %s, the habit is %s', (id, cards, patterns) => {
    const shown = rounds(GAUNTLET[id], cards.length, ({ fighters }) => [
      cardOf(cards[shownBy(fighters.f2).length].toLowerCase()),
    ])
    expect(shown.map((each) => initials(each.map(({ card }) => card)))).toEqual(
      patterns.map((pattern) => expect.stringMatching(`^${pattern}$`)),
    )
  })

  test.each([
    ['berserker', 'ah', 'advance'],
    ['berserker', 'hh', 'hold'],
    ['berserker', 'ar', 'retreat'],
    ['dragon', 'ah', 'retreat'],
    ['dragon', 'ra', 'hold'],
    ['dragon', 'hr', 'advance'],
    ['dragon', 'aa', 'advance'],
  ])('%s: after its own card and the player’s, %s, comes %s', (id, cards, next) => {
    const battle = started([DUELLISTS.orm], GAUNTLET[id].sheets, PRESETS.holmgang)
    const fighters = { ...battle.fighters, f2: { ...battle.fighters.f2, shown: `${cards}5` } }
    expect(cardByHabit(GAUNTLET[id].style, { ...battle, fighters }, 'f2')).toBe(next)
  })

  test('the robbers keep their turns when one of them has fallen', () => {
    const battle = started([DUELLISTS.orm], GAUNTLET.robbers.sheets, PRESETS.holmgang)
    const fighters = { ...battle.fighters, f2: { ...battle.fighters.f2, bodyPoints: 0, fate: 'yielded' } }
    expect(['f3', 'f4'].map((id) => cardByHabit('queue', { ...battle, fighters }, id))).toEqual(['hold', 'hold'])
  })

  test('G39 one whose habit is to Retreat, and who has no ground, Holds', () => {
    const battle = started([DUELLISTS.orm], GAUNTLET.seeress.sheets, PRESETS.holmgang)
    const fighters = { ...battle.fighters, f2: { ...battle.fighters.f2, shown: 'rr5', stepsSpent: 1 } }
    expect(cardByHabit(GAUNTLET.seeress.style, { ...battle, fighters }, 'f2')).toBe('hold')
  })

  test.each(Object.entries(GAUNTLET))(
    'one who knows the habit of %s reads at least half of the cards',
    (_, opponent) => {
      const reading = (battle, foe) => [READS[READS[cardByHabit(opponent.style, battle, foe)]], 'advance', 'hold']
      const shown = rounds(opponent, 19, reading).flatMap((each) => each.slice(1))
      expect(shown.length).toBeGreaterThan(10)
      expect(shown.filter(({ card, against }) => READS[against] === card).length).toBeGreaterThanOrEqual(
        shown.length / 2,
      )
    },
  )

  test.each(Object.entries(GAUNTLET))('%s has sound sheets, and plays a match to its end', (_, { sheets, style }) => {
    for (const sheet of sheets) expect(gard.schemas.sheet.parse(sheet)).toEqual(sheet)
    const start = started([DUELLISTS.ylva], sheets, { ...PRESETS.holmgang, match: 'on' })
    expect(gard.outcome(played(start, { hero: 'steady', enemy: style }))?.winner).toBeDefined()
  })

  test('no two have the same habit, and no GM is offered one', () => {
    const styles = Object.values(GAUNTLET).map(({ style }) => style)
    expect([new Set(styles).size, styles.filter((style) => gard.styles.includes(style))]).toEqual([10, []])
  })
})
