import { describe, expect, test } from 'vitest'
import { ARVE, asked, atSwordsLength, ERIK, eventsOf, fighterOf, roundOf } from './harness'

const typing = (client, answer, fighter) => ({ type: 'answer', prompt: client.prompt(fighter).id, answer })

/** Arve is to roll his attack with real dice. The server has rolled 20 for Erik's defence, unless he rolls too. */
async function toRoll(dice = 'real', fighters = [ARVE]) {
  const duel = await atSwordsLength()
  await duel.table.control(fighters, { dice })
  await duel.arveAttacks(...(fighters.includes(ERIK) ? [] : [20]))
  return duel
}

describe('with real dice', () => {
  test('the player is told what to roll and what is needed, and that follows the GM’s modifier', async () => {
    const { table, gm, arve } = await toRoll()
    const { id, fields, needs } = arve.prompt()
    expect([fields, needs]).toEqual([[{ kind: 'roll', name: 'attack', toward: ERIK, dice: 'd20' }], { attack: 12 }])
    await gm.must(table.ruling({ type: 'modify', fighter: ARVE, value: -3 }))
    await arve.caughtUp()
    expect(arve.prompt()).toMatchObject({ id, needs: { attack: 9 } })
  })

  test('an impossible face is refused, and changes nothing', async () => {
    const { arve } = await toRoll()
    const before = arve.view
    for (const attack of [0, 21, -1, 2.5, '7', [], [7, 7]]) {
      expect(await arve.tries(typing(arve, { attack })), JSON.stringify(attack)).toBe('illegal-answer')
    }
    expect(arve.view).toEqual(before)
  })

  test('a die that explodes needs its extra dice, and no more', async () => {
    const { gm, arve } = await toRoll()
    await arve.answer({ attack: 5 })
    expect(arve.prompt().fields[0]).toMatchObject({ name: 'damage', dice: '1d10!>=9' })
    for (const damage of [9, [9, 10], [8, 3]]) expect(await arve.tries(typing(arve, { damage }))).toBe('illegal-answer')
    const { guard } = fighterOf({ view: await gm.caughtUp() }, ERIK)
    await arve.answer({ damage: [9, 10, 3] })
    await gm.caughtUp()
    expect(fighterOf(gm, ERIK).guard.now).toBe(guard.now - (22 - 2))
  })

  test('the roll is marked as typed for everyone, and the server’s is not', async () => {
    const { table, arve } = await toRoll()
    await arve.answer({ attack: 19 })
    for (const { state } of [arve, await table.spectator()]) {
      const { typed, events } = state.story.at(-1)
      expect(typed).toEqual({ 0: [ARVE] })
      expect(events[0].rolls.map(({ faces }) => faces)).toEqual([[19], [20]])
    }
  })

  test('the server can be asked for one roll, which is not marked', async () => {
    const { arve, load } = await toRoll()
    load(5)
    await arve.must({ type: 'rollFor', prompt: arve.prompt().id })
    expect(arve.state.fresh.typed).toBeUndefined()
    expect(asked(arve)).toEqual(['f1 damage'])
  })

  test('a typed face can be corrected while another is awaited, but not traded for the server’s', async () => {
    const { gm, arve } = await toRoll('real', [ARVE, ERIK])
    await arve.answer({ attack: 2 })
    await arve.answer({ attack: 20 })
    expect(await arve.tries({ type: 'rollFor', prompt: arve.prompt().id })).toBe('illegal-answer')
    await gm.answer({ defence: 3 })
    expect(gm.state.fresh).toMatchObject({ typed: { 0: [ARVE, ERIK] } })
    expect(eventsOf(gm, 'exchanged')[0].rolls.map(({ faces }) => faces)).toEqual([[20], [3]])
  })

  test('P20 the roll goes on waiting when the seat is handed to another phone', async () => {
    const { table, gm } = await toRoll()
    const heir = await table.player()
    await gm.must({ type: 'handSeat', fighter: ARVE, phone: heir.view.phone.id })
    await heir.answer({ attack: 19 })
    expect(heir.state.fresh.typed).toEqual({ 0: [ARVE] })
  })

  test('going back to the server’s dice makes the roll that was waiting, but not during a pause', async () => {
    const { gm, arve, load } = await toRoll()
    await gm.must({ type: 'pause', fight: 1, paused: true })
    await arve.must({ type: 'control', fighters: [ARVE], dice: 'server' })
    expect(asked(arve)).toEqual(['f1 attack'])
    load(20)
    await gm.must({ type: 'pause', fight: 1, paused: false })
    expect(roundOf(gm)).toBe(2)
  })
})

test('real dice for one roll leave the next to the server, and a refused face does not use it up', async () => {
  const { arve } = await toRoll('next')
  expect(await arve.tries(typing(arve, { attack: 21 }))).toBe('illegal-answer')
  await arve.answer({ attack: 5 })
  expect([roundOf(arve), arve.view.roster[ARVE].dice]).toEqual([2, undefined])
  expect(arve.state.fresh.typed).toEqual({ 0: [ARVE] })
  expect(eventsOf(arve, 'hurt')).toHaveLength(1)
})

test('a roll that the server has made cannot be seen, replaced or made again before it counts', async () => {
  const { table, gm, arve } = await toRoll('real', [ARVE, ERIK])
  const defence = gm.prompt(ERIK).id
  await gm.must({ type: 'rollFor', prompt: defence })
  expect([gm.view.fight.prompts, asked(gm)]).toEqual([[], ['f1 attack']])
  expect(await gm.tries({ type: 'answer', prompt: defence, answer: { defence: 1 } })).toBe('stale')
  expect(await gm.tries({ type: 'rollFor', prompt: defence })).toBe('illegal-answer')

  const erik = await table.player(ERIK)
  await erik.must({ type: 'control', fighters: [ERIK], dice: 'real' })
  expect(erik.view.fight.prompts).toEqual([])
  expect(await erik.tries({ type: 'answer', prompt: defence, answer: { defence: 1 } })).toBe('stale')
  await arve.answer({ attack: 20 })
  expect(arve.state.fresh.typed).toEqual({ 0: [ARVE] })
})

test('the server does not pick a card for one who asks it to roll', async () => {
  const { arve } = await atSwordsLength()
  expect(await arve.tries({ type: 'rollFor', prompt: arve.prompt().id })).toBe('illegal-answer')
})
