import { SYSTEM_IDS } from '@holmgang/rules'
import { describe, expect, test } from 'vitest'
import {
  ARVE,
  ERIK,
  fighterOf,
  lastFrameOf,
  MAKER,
  openChallenge,
  openServer,
  openTable,
  playRound,
  RIVAL,
  sheet,
} from './harness'

const FORD = { type: 'setBackdrop', backdrop: 'ford' }

describe('the backdrop', () => {
  test('is the rule system’s own at first, and the wasteland in VEUS', async () => {
    const server = await openServer()
    const tables = await Promise.all(SYSTEM_IDS.map((system) => openTable({ server, system })))
    expect(Object.fromEntries(tables.map(({ gm: { view } }) => [view.system, view.backdrop]))).toMatchObject({
      gard: 'islet',
      veus: 'wasteland',
    })
  })

  test('reaches every audience and the replays, and outlasts a restart', async () => {
    const table = await openTable()
    const [player, spectator] = [await table.player(ARVE), await table.spectator()]
    await table.gm.must(FORD)
    const shown = [await player.caughtUp(), await spectator.caughtUp(), await spectator.replay()]
    expect(shown.map(({ backdrop }) => backdrop)).toEqual(['ford', 'ford', 'ford'])
    await table.server.restart()
    expect((await table.server.wire(table.gm.credentials)).snapshot.view.backdrop).toBe('ford')
  })

  test('is carried by an archive, and one that does not name it has the system’s', async () => {
    const table = await openTable()
    await table.gm.must(FORD)
    const { backdrop, ...older } = await table.archive()
    expect((await table.imported({ ...older, backdrop })).gm.view.backdrop).toBe('ford')
    expect((await table.imported(older)).gm.view.backdrop).toBe('islet')
  })

  test('must be one that there is', async () => {
    const { gm } = await openTable()
    expect(await gm.tries({ ...FORD, backdrop: 'moon' })).toBe('invalid')
  })
})

describe('an outfit', () => {
  const revise = (gm, fighter, changes) =>
    gm.must({
      type: 'rule',
      fight: 1,
      ruling: { type: 'revise', fighter, sheet: { ...fighterOf(gm, fighter).known.sheet, ...changes } },
    })

  test('P12 tells a veiled fighter’s chosen look but not their armour, live or in a replay', async () => {
    const table = await openTable()
    const spectator = await table.spectator()
    const look = { folk: 'dwarf' }
    const seen = async () =>
      [(await spectator.caughtUp()).roster, lastFrameOf(await spectator.replay()).roster].map(
        (roster) => roster[ERIK].outfit,
      )
    await revise(table.gm, ERIK, { armour: 10, look })
    expect(await seen()).toEqual(Array(2).fill({ look, weapon: 'Spear', shape: 'spear' }))
    await table.gm.must({ type: 'control', fighters: [ERIK], veiled: false })
    expect((await seen()).map(({ armour }) => armour)).toEqual(['plate', 'plate'])
  })

  test('is shown between fights, as the fight left it', async () => {
    const table = await openTable()
    await revise(table.gm, ARVE, { look: { hair: 'mohawk' } })
    await table.gm.must({ type: 'closeFight', fight: 1 })
    expect((await table.spectator()).view.roster[ARVE].outfit).toMatchObject({ look: { hair: 'mohawk' }, shield: true })
  })

  test('P15 takes only the parts that there are', async () => {
    const { gm } = await openTable()
    for (const look of [{ folk: 'gnome' }, { wings: 'long' }, 'dwarf']) {
      expect(await gm.tries({ type: 'saveFighter', system: 'gard', sheet: sheet('Ask', { look }) })).toBe('invalid')
    }
  })

  test('differs for the second of two who pick the same duellist, and is not sent again with a round', async () => {
    const match = await openChallenge({ pick: { duellist: 'ylva' } }, { duellist: 'ylva', name: 'Runa' })
    const { roster } = await match.maker.caughtUp()
    expect(roster[RIVAL].outfit.look.colour).not.toBe(roster[MAKER].outfit.look.colour)
    await playRound(match)
    expect((await match.maker.caughtUp()).roster[MAKER].outfit).toBe(roster[MAKER].outfit)
  })
})

test('P18 the link preview has a whole address under the base path, and PUBLIC_URL’s if there is one', async () => {
  const previewOf = async ({ origin }) =>
    /og:image" content="([^"]*)"/.exec(await (await fetch(`${origin}/duel/play/BCDFG`)).text())?.[1]
  const [plain, named] = [
    await openServer({ env: { BASE_PATH: '/duel' } }),
    await openServer({ env: { PUBLIC_URL: 'https://holm.example/duel' } }),
  ]
  expect(await previewOf(plain)).toBe(`${plain.origin}/duel/icons/preview.png`)
  expect(await previewOf(named)).toBe('https://holm.example/duel/icons/preview.png')
})
