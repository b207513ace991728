import { patched } from '@holmgang/protocol'
import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { expect, test } from 'vitest'
import { anyAnswer, openTable, pick, seededDraw, storeAt } from './harness'

const [FEW, MANY] = [20, 200]
const STEPS = 15
const AUDIENCES = ['gm', 'player', 'spectator']

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value))
const median = (numbers) => numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length / 2)]

/** A VEUS turn gives its player the numbers to roll under against every foe, so those are counted apart. */
const withoutNeeds = (update) =>
  JSON.parse(JSON.stringify(update, (key, value) => (key === 'needs' && typeof value === 'object' ? undefined : value)))

/** A fight among the sample battle's fighters. They come in no order, so neither side's ids make a run. */
async function crowdOf(system, size) {
  const table = await openTable({ empty: true })
  const draw = seededDraw(size)
  const { fighters: kinds } = systemNamed(system).samples.battle
  const sheets = Array.from({ length: size }, (_, at) => ({ ...pick(draw, kinds), name: `Thrall ${at}` }))
  // One message holds only so many sheets.
  for (let at = 0; at < size; at += FEW)
    await table.gm.must({ type: 'addFighters', system, sheets: sheets.slice(at, at + FEW) })
  const fighters = Object.keys(table.gm.view.gm.library)
  await table.gm.must({ type: 'setTempo', pace: 30_000, timer: 0 })
  await table.gm.must({ type: 'startFight', system, fighters })
  const player = await table.player(fighters.find((id) => table.gm.view.roster[id].side === 'heroes'))
  return { table, fighters, credentials: [table.gm.credentials, player.credentials, table.asSpectator()] }
}

/** Gives a way to learn what the middling step of some play stored, and sent to each audience. */
async function meterFor({ table, credentials }) {
  const store = await storeAt(table.server.store)
  const wires = []
  for (const one of credentials) wires.push(await table.server.wire({ ...one, deltas: true }))
  let seq = 0

  async function since() {
    for (const wire of wires) await wire.ask('addresses')
    const { commits } = await store.after(table.id, seq)
    seq = commits.at(-1)?.seq ?? seq
    const updates = wires.map(({ heard }) => heard.splice(0).flatMap(([name, sent]) => (name === 'update' ? sent : [])))
    const sent = updates.map((all) => median(all.slice(0, STEPS).map((update) => bytesOf(withoutNeeds(update)))))
    return {
      stored: median(commits.slice(0, STEPS).map(({ events }) => Buffer.byteLength(events))),
      ...Object.fromEntries(AUDIENCES.map((audience, at) => [audience, sent[at]])),
    }
  }
  return async (play) => {
    await since()
    await play()
    return since()
  }
}

async function playByHand({ gm }) {
  const draw = seededDraw(3)
  for (let step = 0; step < STEPS; step += 1) {
    const { prompts, playersPrompts } = gm.view.fight
    const prompt = [...prompts, ...playersPrompts].find(({ sealed, barred }) => !sealed && !barred)
    const answer = anyAnswer(draw, prompt)
    // A post against a third of the crowd would be no ordinary one.
    if (answer.opponents) answer.opponents = answer.opponents.slice(-1)
    await gm.must({ type: 'answer', prompt: prompt.id, answer })
  }
}

async function playOnAutopilot({ gm }) {
  const last = gm.state.story.at(-1).number + STEPS
  await gm.must({ type: 'setTempo', pace: 100, timer: 0 })
  await gm.until(({ story }) => story.at(-1).number >= last)
  await gm.must({ type: 'setTempo', pace: 30_000, timer: 0 })
}

function fell(table) {
  const standing = Object.values(table.gm.view.roster).filter(({ status }) => status === 'standing')
  const { id } = standing.find(({ side }) => side === 'enemies')
  return table.gm.must(table.ruling({ type: 'declare', fighter: id, status: 'dead' }))
}

const undo = ({ gm }) => gm.must({ type: 'undo', fight: 1, steps: [Object.values(gm.view.gm.steps).at(-1).number] })

async function costsOf(system, size) {
  const crowd = await crowdOf(system, size)
  const { table, fighters } = crowd
  const costOf = await meterFor(crowd)
  // HackMaster asks for nothing but its rolls.
  if (table.gm.view.fight.waiting.length === 0) await table.control(fighters, { dice: 'real' })
  const byHand = await costOf(() => playByHand(table))
  const fall = await costOf(() => fell(table))
  const undoing = await costOf(() => undo(table))
  await table.control(fighters, { pilot: systemNamed(system).styles[0], dice: 'server' })
  await table.gm.must({ type: 'pause', fight: 1, paused: false, fighter: table.gm.view.fight.rewound[0] })
  const onAutopilot = await costOf(() => playOnAutopilot(table))
  const fallOnAutopilot = await costOf(() => fell(table))
  return { ordinary: { byHand, onAutopilot }, sweeping: { fall, undoing, fallOnAutopilot } }
}

/** The costs in a crowd that are over what the same among a few allows. */
function excessive(few, many, allowed) {
  return Object.entries(many).flatMap(([step, costs]) =>
    Object.entries(costs)
      .filter(([where, bytes]) => !(bytes <= allowed(few[step][where])))
      .map(([where, bytes]) => `${step}, ${where}: ${bytes} bytes against ${few[step][where]}`),
  )
}

test.each(SYSTEM_IDS)('P23 in %s, what a step stores and sends follows the step, and not the crowd', async (system) => {
  const few = await costsOf(system, FEW)
  const many = await costsOf(system, MANY)
  if (process.env.SHOW_BYTES) {
    const rows = (size, { ordinary, sweeping }) =>
      Object.entries({ ...ordinary, ...sweeping }).map(([step, costs]) => ({ system, step, size, ...costs }))
    console.table([...rows(FEW, few), ...rows(MANY, many)])
  }
  expect(excessive(few.ordinary, many.ordinary, (bytes) => 2 * bytes)).toEqual([])
  // A fall or an undo may give everyone a new prompt or a new foe. Each then costs a few bytes, and not a whole prompt.
  expect(excessive(few.sweeping, many.sweeping, (bytes) => bytes + 60 * (MANY - FEW))).toEqual([])
})

test.each(SYSTEM_IDS)('P5 in a crowd in %s, patches, deltas and a restart all lead to one view', async (system) => {
  const { table, fighters } = await crowdOf(system, 60)
  const { gm, server } = table
  const plain = await server.wire(gm.credentials)
  await table.control(fighters, { dice: 'real' })
  await playByHand(table)
  await fell(table)
  await undo(table)
  await gm.must({ type: 'redo', fight: 1, step: gm.view.gm.undone.at(-1).number })

  await plain.ask('addresses')
  const updates = plain.heard.flatMap(([name, update]) => (name === 'update' ? update : []))
  expect(updates.filter((update) => 'delta' in update)).toEqual([])
  expect(updates.reduce((view, { patch = {} }) => patched(view, patch), plain.snapshot.view)).toEqual(gm.view)

  const { view, story } = gm.state
  await server.restart()
  const { snapshot } = await server.wire(gm.credentials)
  expect([snapshot.view.fight, snapshot.story]).toEqual([view.fight, story])
})

test('a fall in a GoT crowd withdraws every foe’s prompt, and the passage names them all', async () => {
  const { table } = await crowdOf('got', 60)
  const { gm } = table
  const hero = Object.values(gm.view.roster).findLast(({ side }) => side === 'heroes').id
  const foes = Object.values(gm.view.roster).flatMap(({ id, side }) => (side === 'enemies' ? id : []))
  const old = gm.prompt(foes[0])
  await gm.must(table.ruling({ type: 'declare', fighter: hero, status: 'dead' }))

  expect(gm.state.story.at(-1).withdrawn.toSorted()).toEqual([hero, ...foes].toSorted())
  const [{ options }] = old.fields
  for (const foe of foes) expect(gm.prompt(foe).fields[0].options).toEqual(options.filter((id) => id !== hero))
  expect(await gm.tries({ type: 'answer', prompt: old.id, answer: { opponents: [options[0]] } })).toBe('stale')
})
