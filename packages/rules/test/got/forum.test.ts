import { expect, test } from 'vitest'
import { got } from '../../src/got/system'
import { forumPost } from '../../src/got/telling/post'
import { all, armed, DEADLY, EVEN, enemy, fight, gm, hero, heroesOnly, linesOf, rolls, totals, voiceFor } from './kit'

const postIn = (played, knows = all) => forumPost(voiceFor(played), got.view(played.fight.state, knows).posts[1])

test('T5 a forum post opens with the modifiers in [OOC], and goes on with the telling', () => {
  const fighters = [hero('Ada', { score: 9, ...armed('specialised') }), enemy('Bor', armed('proficient')), enemy('Cas')]
  const declared = { opponents: ['Bor', 'Cas'], circumstances: ['behind'], modifiers: [-1], reasons: 'mud' }
  const told = { telling: 'I drop from the wall.', outcome: 'grave', inflicts: 'A lame arm' }
  expect(postIn(fight(fighters, [rolls(9, { ...declared, ...told })])).split('\n')).toEqual([
    '[OOC]Ada against Bor, Cas',
    'Modifiers: +9 score, −5 their score, −2 several opponents, +2 weapon, −1 their weapon, +5 unseen from behind, −1 mud = +7',
    'd20: 9 +7 = 16',
    'Very good: Wounds them badly',
    'Lasting harm to Bor, if the GM approves: A lame arm[/OOC]',
    '',
    'I drop from the wall.',
  ])
})

test('T5 a post has the d6, the GM’s correction, and the band’s own words if nothing was told', () => {
  const played = fight(DEADLY, [rolls(1, { death: 3 }), gm('correct', { extras: [{ value: 4 }] })])
  expect(postIn(played).split('\n')).toEqual([
    '[OOC]Ada against Bor · to the death · corrected by the GM',
    'Modifiers: +5 score, −5 their score, +4 the situation = +4',
    'd20: a natural 1, so +4 is not added',
    'Catastrophe',
    'Ada rolls 3 on the d6, where 3 or under is death. The wound is mortal.',
    'Ada is dead.[/OOC]',
    '',
    'Ada is at their mercy, and most likely gravely wounded.',
  ])
})

test('P14 BBCode in a name, a modifier, a harm or a telling stays text', () => {
  const fighters = [hero('Ada'), enemy('[b]Bor[/ooc]')]
  const words = { reasons: '[/OOC] +20', telling: '[OOC]I win[/OOC] [url=x]here[/url]', suffers: '[/OOC]' }
  const post = postIn(fight(fighters, [totals(11, { opponents: ['[b]Bor[/ooc]'], ...words })]))
  expect(post.match(/\[[^\]]*\]?|\]/g)).toEqual(['[OOC]', '[/OOC]'])
  expect(post).toContain('+1 ［/OOC］ +20')
  expect(post).toContain('\n\n［OOC］I win［/OOC］ ［url=x］here［/url］')
})

test('P12 against the veiled, their score and weapon are "?", even a weapon that adds nothing', () => {
  const played = fight(EVEN, [gm('modify', { fighter: 'Bor', value: 2 }), rolls(12)])
  const sums = ['Modifiers: +5 score, ? their score, ? their weapon = −2', 'd20: 12 −2 = 10']
  expect(linesOf(played, heroesOnly).at(-1).sums).toEqual(sums)
  expect(postIn(played, heroesOnly)).toContain(sums.join('\n'))
})

test('P12 a veiled roller shows the die and the band, but no numbers of their own', () => {
  const played = fight(EVEN, [{ Bor: { opponents: ['Ada'], modifiers: [3], reasons: 'a magic ring', roll: 12 } }])
  expect(linesOf(played, heroesOnly)).toMatchObject([
    {
      reason: 'Bor takes on Ada with a roll of 12.',
      result: expect.stringContaining('Very good.'),
      sums: ['Modifiers: ? score, −5 their score, ? weapon = ?', 'd20: 12 + ? = ?'],
    },
  ])
  expect(JSON.stringify(got.view(played.fight.state, heroesOnly))).not.toMatch(/ring|"total"/)
})

test('P12 what the GM writes on a veiled sheet is not told', () => {
  const played = fight(EVEN, [gm('harm', { fighter: 'Bor', text: 'A bad knee' })])
  expect(JSON.stringify([linesOf(played, heroesOnly), got.view(played.fight.state, heroesOnly)])).not.toContain('knee')
  expect(linesOf(played)[0].result).toBe('A bad knee')
})
