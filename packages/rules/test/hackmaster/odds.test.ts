import { expect, test } from 'vitest'
import { rollingWith } from '../../src'
import { oddsOf } from '../../src/hackmaster/odds'
import { SHIELD_SIZES } from '../../src/hackmaster/options'
import { hackmaster } from '../../src/hackmaster/system'
import { pick, seededDraw } from '../chance'
import { about, answering, futuresOf, oddsSeen, seeds } from '../futures'
import { battleAxe, enemy, fight, gm, hero, mace } from './kit'

const TOR = 'f1'
const torOnly = (id) => id === TOR
const odds = (state, wishes, knows) => oddsSeen(hackmaster, oddsOf, state, TOR, wishes, knows)

/** Tor has stopped the clock. His reach gives him the first blow. */
function stopped(tor, foes, settings, ...steps) {
  const fighters = [hero('Tor', tor), ...foes.map((more, at) => enemy(['Grim', 'Ulf'][at], more))]
  return fight(fighters, [...steps, gm('stop', 'Tor', { second: 1 })], { settings }).fight.state
}

const ends = ({ type, result }) => type === 'damaged' || result === 'miss'

test.each(seeds(9))('H4 to H9 the odds of a blow are those of playing out every face, in fight %i', (seed) => {
  const draw = seededDraw(seed)
  const weapons = [
    { ...mace, damage: 'd8p+1', shieldDamage: 'd4p' },
    { name: 'Staff', reach: 6, speed: 9, damage: '2d4' },
  ]
  const tor = { attackBonus: draw(12) - 3, damageBonus: draw(6) - 3, weapons }
  const anyone = () => ({
    defenceBonus: draw(8) - 2,
    armour: { reduction: draw(5) - 1, defence: 1 - draw(4) },
    shield: pick(draw, [...SHIELD_SIZES, undefined]),
  })
  const settings = { miss: ['house', 'book', 'never'][seed % 3], shieldDamage: pick(draw, ['full', 'book']) }
  const modified = gm('modify', pick(draw, ['Tor', 'Grim']), { value: 3, on: 'all' })
  const state = stopped(tor, seed % 2 ? [anyone()] : [anyone(), anyone()], settings, modified)
  const wishes = { action: 'go-on', weapon: pick(draw, weapons).name, target: pick(draw, ['f2', 'f3']) }

  const futures = futuresOf(hackmaster, state, {
    wishes: () => wishes,
    ends,
    factOf: ({ type, by, hit, points }) => (type === 'damaged' && by === TOR ? { hit, points } : undefined),
  })
  const [hits, onShield] = ['body', 'shield'].map((where) => futures.chance(({ hit }) => hit === where))
  expect(odds(state, wishes)).toEqual(about({ hits, onShield: onShield || undefined, deals: futures.points() }))
})

test('with four dice that penetrate, the odds are those of 20,000 blows', () => {
  const start = stopped({ attackBonus: 4, weapons: [battleAxe] }, [{ shield: 'small', armour: { reduction: 3 } }])
  const dice = rollingWith(seededDraw(1))
  const next = (state) => {
    const [{ questions, decide }] = hackmaster.pending(state)
    return decide(questions.map((question) => dice(question) ?? answering(question, {})))
  }
  const goneOn = next(start).reduce(hackmaster.apply, start)
  const blows = seeds(20_000).map(() => {
    for (let state = goneOn; ; ) {
      const events = next(state)
      if (events.some(ends)) return events.find(ends)
      state = events.reduce(hackmaster.apply, state)
    }
  })
  const { hits, onShield, deals } = odds(start, { action: 'go-on' })
  const worths = [
    [hits, ({ hit }) => hit === 'body'],
    [onShield, ({ hit }) => hit === 'shield'],
    [deals, ({ points = 0 }) => points],
  ]
  for (const [figure, worth] of worths) {
    const meanOf = (of) => blows.reduce((sum, blow) => sum + of(blow), 0) / blows.length
    const standardError = Math.sqrt(meanOf((blow) => (worth(blow) - figure) ** 2) / blows.length)
    expect(Math.abs(meanOf(worth) - figure)).toBeLessThan(3 * standardError)
  }
})

test('breaking off has no odds', () => {
  expect(odds(stopped({}, [{}]), { action: 'break-off' })).toBeUndefined()
})

test('P12 against a veiled fighter there are only the means of the own dice', () => {
  const against = (grim, knows) => odds(stopped({ attackBonus: 2, damageBonus: 1 }, [grim]), { action: 'go-on' }, knows)
  const [weak, strong] = [{ shield: 'small' }, { shield: 'large', defenceBonus: 9, armour: { reduction: 5 } }]
  // A d20p goes on with a d6p less 1, and a d6p and a d8p are worth 4 and 5.
  expect(against(weak, torOnly)).toEqual(about({ rolls: 10.5 + 3 / 20 + 2, dice: 10 }))
  expect(against(strong, torOnly)).toEqual(against(weak, torOnly))
  expect(against(strong)).not.toEqual(against(weak))
})
