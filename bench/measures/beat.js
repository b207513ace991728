import { watchingCpu } from '../harness/cpu.js'
import { scaled } from '../harness/numbers.js'

const FIGHTERS = 200
const PHONES = 50

/** A beat is one round of one sub-fight, so this is about one for each. */
const WARM_UP = 100

/** Under the 200 after which a table that hears from nobody waits. */
const BEATS = 150

/** The server's CPU for a beat of a Gard battle on autopilot: with only the GM there, and with seated phones too. */
export async function run(contender, settings) {
  const fighters = Math.max(2, scaled(FIGHTERS, settings))
  const beats = (count) => Math.min(count, scaled(count, settings))

  async function withPhones(phones) {
    // A server each, so that neither finds the other's compiled code or garbage.
    const server = await contender.start(settings)
    const battle = await contender.openSeatedBattle(server, fighters, phones)
    await battle.playBeats(beats(WARM_UP))
    const before = battle.beats
    const { ms, cpu } = await watchingCpu([server], () => battle.playBeats(beats(BEATS)))
    battle.close()
    await server.stop()
    return { phones, beats: battle.beats - before, serverMs: (cpu.server * ms) / (battle.beats - before) }
  }
  return {
    beat: { alone: await withPhones(0), withPhones: await withPhones(Math.min(PHONES, scaled(PHONES, settings))) },
  }
}
