import { describe, expect, test } from 'vitest'
import {
  ARVE,
  atSwordsLength,
  ERIK,
  eavesdrop,
  eventsOf,
  fighterOf,
  latestStep,
  loadedDice,
  openTable,
  phoneNamed,
  restartInOrder,
  sheet,
} from './harness'

const OGRE = 'f3'

/**
 * Arve fights a veiled ogre whose every number is built on `n`, and this gives all that the others were sent.
 * The faces are such that the ogre's numbers decide no outcome, and move no bar into another fifth.
 */
async function overheard(n) {
  const { draw, load } = loadedDice()
  const table = await openTable({ draw })
  const { server, gm } = table
  const weapons = [{ name: 'Club', length: 'spear', skill: 'polearms', damage: '1d6', price: n + 700 }]
  const ogre = sheet('Ogre', {
    side: 'enemies',
    agility: n,
    intelligence: n + 1,
    bodyPoints: n + 900,
    armour: n % 3,
    skills: { combatExperience: n + 2, polearms: n + 3 },
    weapons,
  })
  const ear = eavesdrop(table, [phoneNamed(table, 'arve'), phoneNamed(table, 'onlooker'), table.asSpectator()])
  const arve = await server.connect(phoneNamed(table, 'arve'))
  await arve.must({ type: 'takeSeat', fighter: ARVE })
  await ear.listen()
  await table.add(ogre)
  await gm.must({ type: 'bringIn', fight: 1, fighter: OGRE })
  for (const ruling of [
    { type: 'free', fighter: ERIK },
    { type: 'join', fighter: OGRE, opponent: ARVE, distance: 'sword' },
    { type: 'settle', settings: { bodyParts: 'on' } },
    { type: 'modify', fighter: OGRE, value: n - 50, label: `Rage ${n}` },
    { type: 'adjust', fighter: OGRE, track: 'bodyPoints', to: n + 850 },
    { type: 'revise', fighter: OGRE, sheet: { ...ogre, healing: n + 600 } },
  ]) {
    await gm.must(table.ruling(ruling))
  }

  async function round(action, reaction, ...faces) {
    await gm.answer({ card: 'hold' })
    await arve.answer({ card: 'hold' })
    await arve.answer({ action })
    load(...faces)
    await gm.answer({ reaction })
  }
  await round('attack', 'defend', 5, 20, 6)
  await round('attack', 'defend', 1, 20, 6, 10)
  await round('pass', 'defend')
  await round('attack', 'counter', 20, 20)
  const step = latestStep(gm, OGRE)
  await gm.must({ type: 'undo', fight: 1, steps: [step] })
  await gm.must({ type: 'redo', fight: 1, step })
  await ear.writeDown()
  await restartInOrder(server, [gm, arve])
  await ear.listen()
  await gm.must({ type: 'closeFight', fight: 1 })
  await ear.writeDown()
  return ear.transcript
}

test('P12 a veiled fighter’s hidden numbers appear in no message to players or spectators', async () => {
  const [one, other] = [await overheard(60), await overheard(71)]
  const text = JSON.stringify(one)
  for (const type of ['arrived', 'altered', 'hurt', 'located', 'recovered']) expect(text).toContain(`"type":"${type}"`)
  expect(text).not.toMatch(/[:,[](6[0-3]|660|760|910|960)[,}\]]/)
  expect(other).toEqual(one)
})

describe('a veil', () => {
  test('leaves rough bars, the faces, the damage dealt and the viewer’s own target number', async () => {
    const { table, arve, arveAttacks } = await atSwordsLength()
    await table.adjust(ERIK, 'bodyPoints', 6)
    await arveAttacks(5, 20, 7)
    expect(fighterOf(arve, ERIK)).toMatchObject({ guard: { now: 5, full: 5 }, bodyPoints: { now: 2, full: 5 } })
    expect(eventsOf(arve, 'exchanged')[0].rolls.map(({ faces, value }) => [faces, value])).toEqual([
      [[5], 12],
      [[20], undefined],
    ])
    expect(eventsOf(arve, 'hurt')).toMatchObject([{ damage: { total: 7 }, lost: 'guard' }])
  })

  test('P5 that lifts or falls changes the story so far for those who were there, as for a newcomer', async () => {
    const { table, arve, arveAttacks } = await atSwordsLength()
    await arveAttacks(5, 20, 7)
    for (const veiled of [false, true]) {
      await table.control(ERIK, { veiled })
      await arve.caughtUp()
      expect(eventsOf(arve, 'struck')).toHaveLength(veiled ? 0 : 1)
      expect(arve.state.story.at(-1).notes).toEqual([{ type: veiled ? 'veiled' : 'unveiled', fighter: ERIK }])
      expect(arve.state.story).toEqual((await table.server.wire(arve.credentials)).snapshot.story)
    }
  })

  test('P12 keeps a phone from picking the fighter, unless the GM offers it', async () => {
    const table = await openTable({ kind: 'battle' })
    const player = await table.player()
    expect(await player.tries({ type: 'takeSeat', fighter: 'f5' })).toBe('not-yours')
    await table.control('f5', { offered: true, veiled: true })
    await player.must({ type: 'takeSeat', fighter: 'f5' })
    expect(fighterOf(player, 'f5').known.sheet.name).toBe('Erik')
    expect(fighterOf(await table.spectator(), 'f5').known).toBeUndefined()
  })
})
