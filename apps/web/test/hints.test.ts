import { systemNamed } from '@holmgang/rules'
import { describe, expect, test, vi } from 'vitest'
import { fight as fantastic, OPENING } from '../../../packages/rules/test/fantastic-defence/fight'
import { questionTo } from '../../../packages/rules/test/futures'
import { fight as clocked, enemy, gm, handAxe, hero, mace } from '../../../packages/rules/test/hackmaster/kit'
import { duel, hit } from '../../../packages/rules/test/veus/duel'

/** Gives what a system's buttons say. Its words ask the browser for a language as they load. */
async function hintsOf(id) {
  vi.stubGlobal('document', { baseURI: 'http://localhost/', documentElement: { dataset: {} } })
  vi.stubGlobal('navigator', { languages: ['en'] })
  const { choiceWords } = await import(`../src/systems/${id}/hints.ts`)
  await (await import(`../src/systems/${id}/words/index.ts`)).loadWords()
  await (await import('../src/words')).loadAppWords()
  vi.unstubAllGlobals()
  const system = systemNamed(id)
  return ({ fight: { state } }, fighter, option, riders = {}, knows = () => true) => {
    const question = questionTo(system, state, fighter)
    return choiceWords(system.view(state, knows), question).hint(question.fields[0], option, (name) => riders[name])
  }
}

describe('Fantastic defence', async () => {
  const hint = await hintsOf('fantastic-defence')
  const claw = { name: 'Claw', bonus: 9, damage: '1d6' }
  const troll = { enemy: { attacks: [claw, { ...claw, bonus: 4 }] }, hero: { intimidate: 20 } }
  const cowed = [
    OPENING,
    { Giant: { action: 'attack', attack: 2 }, Ylva: { defence: 20, confirm: 19, benefit: 'intimidate' } },
    { Ylva: { intimidate: 20, action: 'other' }, Giant: { intimidate: 1 } },
  ]
  const modify = (fighter, value, on) => ({ $gm: { type: 'modify', fighter, value, on } })

  test.each([
    ['the shaken', cowed, '+7', '+2'],
    ['one with modifiers', [OPENING, modify('Giant', 3, 'attack'), modify('Giant', 50, 'defence')], '+12', '+7'],
  ])('F7 the buttons of %s have the bonus that is rolled', (_, steps, first, second) => {
    const before = fantastic(steps, troll)
    expect(hint(before, 'f2', 'attack')).toBe(`${first} · 1d6, and a move`)
    expect(hint(before, 'f2', 'full-attack')).toBe(`${first} / ${second}, and no move`)
    const after = fantastic([...steps, { Giant: { action: 'attack', attack: 10 } }], troll)
    expect(after.all('attacked').at(-1).attack.total).toBe(10 + Number(first))
  })

  test('F7 so has a counter', () => {
    const opened = { Giant: { action: 'attack', attack: 2 }, Ylva: { defence: 20, confirm: 19 } }
    const before = fantastic([OPENING, modify('Ylva', 1, 'attack'), opened])
    expect(hint(before, 'f1', 'counter')).toBe('strike at once, +6 · 1d8+2')
  })
})

describe('VEUS', async () => {
  const hint = await hintsOf('veus')
  const maimed = { bo: { wounds: { leftLeg: 45 } } }
  const before = duel(maimed, { Ada: { initiative: 10 }, Bo: { initiative: 1 } })

  test.each(['normal', 'powerful', 'quick'])(
    'V11 a %s blow promises no damage on a limb at 0, veiled or not',
    (blow) => {
      const at = (aim, knows) => hint(before, 'f1', blow, { aim, target: 'f2' }, knows)
      expect([at('leftLeg'), at('leftLeg', (id) => id === 'f1')]).toEqual(Array(2).fill('no damage: the limb is at 0'))
      expect(at('rightLeg')).toMatch(/\d damage/)
      const [dealt] = duel(maimed, hit({ blow, aim: 'leftLeg', damage: 4 })).all('damaged')
      expect(dealt).toMatchObject({ points: 0, wasSpent: true })
    },
  )
})

describe('HackMaster', async () => {
  const hint = await hintsOf('hackmaster')
  const fighters = [hero('Tor', { weapons: [mace, handAxe] }), enemy('Grim', { weapons: [mace] })]
  const busy = (name) => gm('busy', name, { seconds: 5 })

  /** What the button says of a change to the shorter hand axe, and the second in which its blow then comes. */
  function changing(...steps) {
    const stopped = [...steps, gm('stop', 'Tor')]
    const after = clocked(fighters, [...stopped, { Tor: { action: 'go-on', weapon: handAxe.name } }])
    const said = hint(clocked(fighters, stopped), 'f1', 'go-on', { weapon: handAxe.name })
    return [said, after.fight.state.fighters.f1.nextBlow]
  }

  test('H2 the second on a button is that of the blow, and none is named where reach decides', () => {
    const [said, second] = changing(busy('Tor'))
    expect(said).toBe(`strike in second ${second}`)
    expect(changing(busy('Tor'), busy('Grim'))).toEqual(['strike as soon as reach allows', second + 1])
  })
})
