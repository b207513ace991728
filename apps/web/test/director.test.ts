import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { scheduled } from '../src/contract/cue'
import { Camera } from '../src/show/camera'
import { bestOf } from '../src/show/highlights'
import { Director } from '../src/table/director'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const cue = (name, ms, more = {}) => ({ name, ms, about: ['f1'], ...more })
const ROUND = [cue('cards', 400), cue('bars', 600, { shows: (shown, final) => ({ ...shown, name: final.name }) })]

/** The state after a passage, whose events are its cues. */
function after(number, events = ROUND, prompts = []) {
  const fresh = { number, events }
  const fight = { number: 1, prompts, waiting: [] }
  return { status: 'live', unacknowledged: [], view: { name: `bars ${number}`, fight }, story: [fresh], fresh }
}

function directing(first = after(0)) {
  const screen = { shown: first, told: [] }
  const director = new Director(first, (state) => {
    screen.shown = state
    if (screen.told.at(-1) !== state.fresh?.number) screen.told.push(state.fresh?.number)
  })
  director.attend({
    cuesOf: ({ number, events }) => scheduled(number, events),
    wants: (cues) => cues[0].about.includes('f1'),
  })
  const seen = () => [screen.shown.view.name, screen.shown.fresh.number]
  return { director, screen, seen }
}

test('each cue shows its part of a new state, and the words come last', () => {
  const { director, seen } = directing()
  director.receive(after(1))
  vi.advanceTimersByTime(399)
  expect(seen()).toEqual(['bars 0', 0])
  vi.advanceTimersByTime(1)
  expect(seen()).toEqual(['bars 1', 0])
  vi.advanceTimersByTime(600)
  expect([...seen(), director.show.getState().isOn]).toEqual(['bars 1', 1, false])
})

test('what nobody on the stage is part of waits its turn, and then takes no time', () => {
  const { director, seen } = directing()
  const elsewhere = [cue('cards', 400, { about: ['f7'] })]
  director.receive(after(1, elsewhere))
  expect(seen()).toEqual(['bars 1', 1])
  director.receive(after(2))
  director.receive(after(3, elsewhere))
  vi.advanceTimersByTime(999)
  expect(seen()).toEqual(['bars 2', 1])
  vi.advanceTimersByTime(1)
  expect(seen()).toEqual(['bars 3', 3])
})

test('a dropped link is told at once, in the middle of a show', () => {
  const { director, screen } = directing()
  const state = after(1)
  director.receive(state)
  director.receive({ ...state, status: 'offline' })
  expect([screen.shown.status, screen.shown.fresh.number]).toEqual(['offline', 0])
})

test('a skip goes to the present, and nothing comes after it', () => {
  const { director, seen } = directing()
  for (const number of [1, 2]) director.receive(after(number))
  director.skip()
  expect([...seen(), vi.getTimerCount()]).toEqual(['bars 2', 2, 0])
})

test('a screen that has fallen behind hurries and leaves rounds out, but no fall', () => {
  const { director, screen } = directing()
  for (let number = 1; number <= 8; number += 1)
    director.receive(after(number, number === 3 ? [cue('fall', 1000)] : ROUND))
  const acted = []
  director.show.subscribe(({ cues, begun, isOn }) => isOn && begun === 1 && acted.push(cues[0].name))
  vi.advanceTimersByTime(3300)
  expect(acted).toEqual(['fall', 'cards', 'cards', 'cards'])
  expect(screen.shown.fresh.number).toBe(8)
})

test('a snapshot and a new fight are not acted out', () => {
  const { director, screen } = directing()
  director.receive({ ...after(5), fresh: undefined })
  expect(screen.shown.view.name).toBe('bars 5')
  const next = after(1)
  director.receive({ ...next, view: { ...next.view, fight: { ...next.view.fight, number: 2 } } })
  expect(screen.shown.view.fight.number).toBe(2)
})

test('the card that was played stays in sight during its show, and its prompt is known to be closed', () => {
  const { director, screen } = directing(after(0, [], [{ id: 'p1', fighter: 'f1' }]))
  const sent = { type: 'answer', prompt: 'p1', answer: { card: 'hold' } }
  director.receive({ ...after(1, ROUND, [{ id: 'p2', fighter: 'f1' }]), unacknowledged: [sent] })
  expect(screen.shown.view.fight.prompts).toEqual([{ id: 'p1', fighter: 'f1', sealed: true, answer: sent.answer }])
  expect(director.show.getState().closed).toEqual(['p1'])
})

test('an ordinary round takes 2.2 s at most, and a big one 4, which is what the card timer allows for', () => {
  const lengths = (cues) => scheduled(1, cues).map(({ ms }) => ms)
  expect(lengths(ROUND)).toEqual([400, 600])
  expect(lengths([cue('dice', 3000), cue('blow', 1000)])).toEqual([1650, 550])
  expect(lengths([cue('dice', 6000), cue('fall', 2000, { isBig: true })])).toEqual([3000, 1000])
})

test('the camera gives each of four sub-fights a turn, though they always report in the same order', () => {
  const camera = new Camera()
  const pairs = ['f1', 'f2', 'f3', 'f4']
  const turns = []
  for (let now = 100_000; now < 148_000; now += 2000) {
    for (const pair of pairs) {
      const cues = [cue('cards', 400, { about: [pair] })]
      const isCut = pair !== turns.at(-1)
      if (isCut && !camera.wants(cues, 3, now)) continue
      camera.played(cues, isCut, now)
      if (isCut) turns.push(pair)
    }
  }
  expect(turns).toEqual([...pairs, ...pairs])
  expect(camera.wants([cue('fall', 1000)], 3, 146_001)).toBe(true)
})

test('the best moments are the hardest blow and the rarest of the rest, in the order that they happened', () => {
  const cues = ['read 1', 'blow 9', 'read 1', 'perfect 1', 'blow 4', 'chain 3'].map((text) => {
    const [kind, weight] = text.split(' ')
    return { highlight: { kind, weight: Number(weight), text } }
  })
  expect(bestOf(cues).map(({ text }) => text)).toEqual(['blow 9', 'perfect 1', 'chain 3'])
})
