import { LIMITS } from '@holmgang/protocol'
import { DEFAULT_SETTINGS, DUELLISTS, PRESETS } from '@holmgang/rules/gard'
import { describe, expect, test } from 'vitest'
import { renewGmKey } from '../src/host/tables'
import {
  asked,
  built,
  eventsOf,
  fighterOf,
  lastFrameOf,
  MAKER,
  namesIn,
  openChallenge,
  openClockwork,
  openMatch,
  openServer,
  playRound,
  RIVAL,
  roundOf,
  storeAt,
} from './harness'

const ask = (fighter, type, fight = 1) => ({ type: 'ask', fight, fighter, request: { type } })
const settle = (fighter, granted) => ({ type: 'settleRequest', fight: 1, fighter, granted })
const yields = (fighter, fight = 1) => ({ type: 'yield', fight, fighter })

describe('a challenge', () => {
  test('waits for a rival, and then begins on Holmgang terms with nothing veiled', async () => {
    const table = await openMatch({ pick: { duellist: 'tove', name: 'Åsa' } })
    const friend = await table.player()
    expect([friend.view.fight, friend.view.match.picks]).toEqual([undefined, { f1: { duellist: 'tove', name: 'Åsa' } }])

    await friend.must({ type: 'accept', pick: { duellist: 'ulf' } })
    const onlooker = await table.player()
    expect(onlooker.view.fight.scene.settings).toEqual({ ...DEFAULT_SETTINGS, ...PRESETS.holmgang, match: 'on' })
    expect(fighterOf(onlooker, MAKER).known.sheet).toEqual({ ...DUELLISTS.tove, name: 'Åsa' })
    expect(fighterOf(onlooker, RIVAL).known.sheet).toEqual({ ...DUELLISTS.ulf, side: 'enemies' })
    expect([asked(onlooker), onlooker.view.fight.prompts]).toEqual([['f1 card', 'f2 card'], []])
  })

  test('P3 of two who accept at once, one plays and the other watches', async () => {
    const table = await openMatch()
    const friends = [await table.player(), await table.player()]
    const results = await Promise.all(friends.map((friend) => friend.tries({ type: 'accept' })))
    expect(results.toSorted()).toEqual(['ok', 'seat-taken'])
  })

  test.each([
    [undefined, ['Ylva', 'Ylva II']],
    ['x'.repeat(80), ['x'.repeat(80), `${'x'.repeat(77)} II`]],
    ['<b>{{name}}</b>', ['<b>{{name}}</b>', '<b>{{name}}</b> II']],
  ])('P14 both may pick the same duellist and the name %s, and can be told apart', async (name, names) => {
    const pick = { duellist: 'ylva', name }
    expect(namesIn((await openChallenge({ pick }, pick)).rival)).toEqual(names)
  })

  test('a round is one card from each, since orders are on', async () => {
    const table = await openChallenge()
    await playRound(table)
    expect([roundOf(table.maker), eventsOf(table.maker, 'exchanged').length]).toEqual([2, 1])
    expect(table.rival.view.roster[RIVAL].orders).toEqual({ action: 'attack', reaction: 'defend' })
  })

  test('P7 "Oops" waits for the other’s consent, who may refuse it', async () => {
    const table = await openChallenge()
    const { maker, rival } = table
    expect(await maker.tries(ask(MAKER, 'undo'))).toBe('stale')
    const opening = maker.view.fight.scene
    await playRound(table, 'retreat', 'hold')

    await maker.must(ask(MAKER, 'undo'))
    expect(await maker.tries({ type: 'answer', prompt: maker.prompt().id, answer: { card: 'hold' } })).toBe('paused')
    await rival.must(settle(MAKER, false))
    expect([roundOf(rival), rival.view.fight.requests]).toEqual([2, {}])

    await maker.must(ask(MAKER, 'undo'))
    await rival.must(settle(MAKER, true))
    expect(rival.view.fight.scene).toEqual(opening)
    await playRound(table)
    expect(roundOf(maker)).toBe(2)
  })

  test('nothing is left to a GM that is not there', async () => {
    const { maker } = await openChallenge()
    const asks = (request) => maker.tries({ type: 'ask', fight: 1, fighter: MAKER, request })
    expect(await asks({ type: 'words', text: 'I run' })).toBe('not-allowed')
    expect(await asks({ type: 'ruling', ruling: { type: 'concede', fighter: RIVAL } })).toBe('not-allowed')
  })

  test('either may yield the whole match, even in a pause', async () => {
    const { maker, rival } = await openChallenge()
    await maker.must({ type: 'pause', fight: 1, paused: true })
    await rival.must(yields(RIVAL))
    expect([rival.view.fight.outcome, rival.view.match.wins]).toEqual([{ winner: 'heroes' }, { heroes: 1, enemies: 0 }])
    expect(await maker.tries(yields(MAKER))).toBe('stale')
  })

  test('a rematch needs both, allows a new pick, and keeps the running score', async () => {
    const { maker, rival } = await openChallenge({ pick: { duellist: 'vide', name: 'Åsa' } })
    expect(await maker.tries({ type: 'rematch', fight: 1, now: true })).toBe('in-fight')
    await rival.must(yields(RIVAL))
    await rival.must({ type: 'rematch', fight: 1, pick: { duellist: 'signe' } })
    expect((await maker.caughtUp()).fight).toMatchObject({ number: 1, rematch: [RIVAL] })

    await maker.must({ type: 'rematch', fight: 1 })
    expect([maker.view.fight.number, maker.view.fight.rematch, namesIn(maker)]).toEqual([
      2,
      undefined,
      ['Åsa', 'Signe'],
    ])
    expect(await rival.tries({ type: 'rematch', fight: 1 })).toBe('stale')
    await maker.must(yields(MAKER, 2))
    expect(maker.view.match.wins).toEqual({ heroes: 1, enemies: 1 })
    expect(lastFrameOf(await rival.replay(1)).scene.fighters[RIVAL].known.sheet.name).toBe('Orm')
  })

  test('P12 two tables that differ only in a sealed card, orders and a pick for the rematch look the same', async () => {
    async function overheard(card, orders, duellist) {
      const { server, maker, rival, asPlayer } = await openChallenge()
      const wires = [await server.wire(rival.credentials), await server.wire(asPlayer())]
      await maker.answer({ card })
      await maker.must({ type: 'giveOrders', fighter: MAKER, orders })
      await rival.must(yields(RIVAL))
      await maker.must({ type: 'rematch', fight: 1, pick: { duellist, name: duellist } })
      for (const wire of wires) await wire.ask('sync', -1)
      const heard = [wires.map((wire) => wire.heard), await rival.replay()]
      const isOwn = (key) => ['epoch', 'now', 'openedAt', 'code', 'phone', 'pass'].includes(key)
      return JSON.stringify(heard, (key, value) => (isOwn(key) && (key !== 'now' || value > 1e12) ? 0 : value))
    }
    const one = await overheard('advance', { reaction: 'counter' }, 'tove')
    expect(one).toContain('"rematch":["f1"]')
    expect(await overheard('retreat', {}, 'signe')).toBe(one)
  })

  test('P1, P4 a sealed card, the seats and an offer of a rematch outlive a crash', async () => {
    const { server, maker, rival } = await openChallenge({ launch: built })
    await maker.answer({ card: 'advance' })
    await server.restart()
    await rival.answer({ card: 'hold' })
    expect(eventsOf(rival, 'revealed')[0].cards).toEqual(['advance', 'hold'])

    await rival.must(yields(RIVAL))
    await rival.must({ type: 'rematch', fight: 1, pick: { duellist: 'ulf' } })
    await server.restart()
    await maker.must({ type: 'rematch', fight: 1 })
    expect([namesIn(maker), maker.view.match.wins.heroes]).toEqual([['Ylva', 'Ulf'], 1])
  })

  test('P17 those who play are told the server’s addresses for the invitation, and an onlooker is not', async () => {
    const table = await openMatch({ server: await openServer({ env: { PUBLIC_URL: 'http://holm.test' } }) })
    expect(await table.maker.link.addresses()).toEqual(['http://holm.test'])
    expect(await (await table.player()).link.addresses()).toEqual([])
  })

  test('not even the host can make a GM link for it', async () => {
    const { id, server } = await openChallenge()
    await server.stop()
    await expect(renewGmKey(await storeAt(server.store), id)).rejects.toThrow('has no GM')
  })
})

describe('a challenge’s clock', () => {
  async function challenge(wanted) {
    const table = await openClockwork('challenge', 'gard', wanted)
    return { ...table, rival: await table.player() }
  }
  const CLAIM_MS = LIMITS.claimSeconds * 1000

  test('plays for whoever is late, in every choice', async () => {
    const { maker, rival, pass } = await challenge({ timer: 10 })
    await rival.must({ type: 'giveOrders', fighter: RIVAL, orders: {} })
    await maker.answer({ card: 'hold' })
    await pass(9999)
    expect(asked(maker)).toEqual(['f2 card'])
    await pass(1)
    expect(asked(maker)).toEqual(['f2 action'])
    await pass(LIMITS.showMs + 10_000)
    expect(roundOf(maker)).toBe(2)
  })

  test('P6, G41 bouts follow by themselves to the end of the match, through restarts', async () => {
    const { maker, rival, pass, restart } = await challenge({ timer: 10 })
    let restarts = 0
    for (let waits = 0; waits < 150 && !maker.view.fight.outcome; waits += 1) {
      if (maker.view.fight.scene.match.ended) {
        restarts += 1
        await restart()
        for (const one of [maker, rival]) await one.arrive()
      }
      await pass(LIMITS.showMs + 10_000)
    }
    const { outcome, scene } = maker.view.fight
    expect(scene.match.score[outcome.winner]).toBe(2)
    expect(restarts).toBeGreaterThan(0)
  })

  test('P20 one whose friend has gone can claim the match, and has it when the wait is over', async () => {
    const { maker, rival, pass } = await challenge()
    expect((await maker.send(ask(MAKER, 'claim'))).refusal.code).toBe('stale')
    await rival.must({ type: 'pause', fight: 1, paused: true })
    rival.leave()
    await maker.must(ask(MAKER, 'claim'))
    await pass(CLAIM_MS - 1)
    expect(maker.view.fight).toMatchObject({ outcome: undefined, claimAt: Date.now() + 1 })
    await pass(1)
    expect(maker.view.fight).toMatchObject({ outcome: { winner: 'heroes' }, requests: {} })
  })

  test('a claim lapses if the friend is back in time', async () => {
    const { maker, rival, pass } = await challenge()
    rival.leave()
    await maker.must(ask(MAKER, 'claim'))
    await rival.arrive()
    await pass(CLAIM_MS)
    expect([maker.view.fight.outcome, maker.view.fight.requests]).toEqual([undefined, {}])
    await maker.answer({ card: 'hold' })
  })

  test('a claim that fell due while nobody was there is waited for again', async () => {
    const { maker, rival, pass, restart } = await challenge()
    rival.leave()
    await maker.must(ask(MAKER, 'claim'))
    await restart()
    await pass(2 * CLAIM_MS)
    await maker.arrive()
    await pass(1)
    expect(maker.view.fight.outcome).toBeUndefined()
    await pass(CLAIM_MS)
    expect(maker.view.fight.outcome).toEqual({ winner: 'heroes' })
  })

  test('at a GM’s table there is no claim', async () => {
    const arve = await (await openClockwork()).player('f1')
    expect((await arve.send(ask('f1', 'claim'))).refusal.code).toBe('not-allowed')
  })
})

describe('a match against the computer', () => {
  const practice = (wanted) => openMatch({ kind: 'practice', terms: 'holmgang', ...wanted })

  test('begins at once, with the opponent and the strength that were picked', async () => {
    const { maker } = await practice({ pick: { duellist: 'vide' }, opponent: { duellist: 'tove', strength: 'master' } })
    expect([namesIn(maker), maker.view.roster[RIVAL].pilot, maker.view.practice]).toEqual([
      ['Vide', 'Tove'],
      'master',
      true,
    ])
    await maker.answer({ card: 'hold' })
    expect(roundOf(maker)).toBe(2)
    await maker.must(ask(MAKER, 'undo'))
    expect(roundOf(maker)).toBe(1)
  })

  test('can be given up, or started again against someone else', async () => {
    const { maker } = await practice()
    expect(maker.view.roster[RIVAL].pilot).toBe('novice')
    await maker.must({ type: 'rematch', fight: 1, now: true, opponent: { duellist: 'ulf' } })
    expect([namesIn(maker), maker.view.match.wins]).toEqual([['Ylva', 'Ulf'], { heroes: 0, enemies: 0 }])
    await maker.must(yields(MAKER, 2))
    await maker.must({ type: 'rematch', fight: 2, opponent: { strength: 'adept' } })
    expect([namesIn(maker), maker.view.roster[RIVAL].pilot, maker.view.match.wins.enemies]).toEqual([
      ['Ylva', 'Ulf'],
      'adept',
      1,
    ])
  })

  test('in other rules too, practice can be given up and started again', async () => {
    const { maker } = await openMatch({ kind: 'practice', sample: 'veus' })
    await maker.must({ type: 'rematch', fight: 1, now: true })
    await maker.must(yields(MAKER, 2))
    expect(maker.view.fight.outcome).toEqual({ winner: 'enemies' })
  })
})
