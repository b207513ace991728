import { seededDraw } from '@holmgang/dice'
import { playOut } from '../../src'
import { gard } from '../../src/gard/system'

/** Plays a duel on autopilot, and gives its steps as a viewer is shown them, a round at a time. */
export function watched(sheets, settings, { styles = ['master', 'master'], seed = 1, sees = () => true, pilot } = {}) {
  const fighters = sheets.map((sheet, at) => ({
    id: `f${at + 1}`,
    sheet: { ...sheet, side: at ? 'enemies' : 'heroes' },
  }))
  const start = gard.start({ settings: gard.schemas.settings.parse(settings), fighters }).value
  const steps = []
  let events = []
  const endStep = (battle) => steps.push({ events: events.splice(0), scene: gard.view(battle, sees) })
  const told = {
    ...gard,
    pilot: (...asked) => pilot?.(...asked) ?? gard.pilot(...asked),
    apply(battle, event) {
      if (event.type === 'revealed' || event.type === 'boutBegan') endStep(battle)
      events = events.concat(gard.redact(event, sees) ?? [])
      return gard.apply(battle, event)
    },
  }
  const end = playOut(told, start, {
    styleOf: (id) => styles[id === 'f1' ? 0 : 1],
    draw: seededDraw(seed),
    mostBeats: 1000,
  })
  endStep(end)
  return { steps, winner: gard.outcome(end)?.winner }
}
