import type { Sound } from '../../contract/cue'

/** A tone that glides from one pitch to another, or noise through a filter that does. Times are in seconds. */
interface Voice {
  readonly wave: OscillatorType | 'noise'
  readonly hertz: readonly [from: number, to?: number]
  readonly lasts: number
  readonly gain: number
  readonly at?: number
}

const thud = (hertz: number, lasts: number, gain: number, at = 0): Voice => ({
  wave: 'sine',
  hertz: [hertz, hertz / 3],
  lasts,
  gain,
  at,
})
const hiss = (from: number, to: number, lasts: number, gain: number, at = 0): Voice => ({
  wave: 'noise',
  hertz: [from, to],
  lasts,
  gain,
  at,
})
const note = (hertz: number, at: number, lasts: number): Voice[] => [
  { wave: 'triangle', hertz: [hertz], lasts, gain: 0.22, at },
  { wave: 'sawtooth', hertz: [hertz / 2], lasts, gain: 0.04, at },
]
/** Struck steel rings at pitches that are no whole multiples of each other. */
const steel = (hertz: number, lasts: number): Voice[] =>
  [1, 1.51, 2.76, 4.07].map((ratio) => ({
    wave: 'sine',
    hertz: [hertz * ratio],
    lasts: lasts / ratio,
    gain: 0.16 / ratio,
  }))
const rattle = [0, 0.06, 0.13, 0.18, 0.26].map((at, bounce) =>
  hiss(2600 - bounce * 260, 1500, 0.03, 0.5 - bounce * 0.05, at),
)

/** D, F sharp, A, and D again. */
const [ROOT, THIRD, FIFTH, OCTAVE] = [293.7, 370, 440, 587.3]

export const SOUNDS: Readonly<Record<Sound | 'swing' | 'victory', readonly Voice[]>> = {
  cards: [hiss(1200, 3800, 0.16, 0.25), hiss(900, 500, 0.04, 0.4, 0.18)],
  breath: [thud(90, 0.14, 0.6), thud(80, 0.16, 0.45, 0.15)],
  flip: [hiss(2500, 5000, 0.07, 0.3, 0.05), hiss(1400, 700, 0.05, 0.6, 0.2), thud(180, 0.07, 0.3, 0.2)],
  read: [hiss(3000, 900, 0.09, 0.6), thud(150, 0.22, 0.6), ...note(FIFTH, 0, 0.25)],
  step: [hiss(500, 250, 0.07, 0.45), hiss(450, 220, 0.08, 0.4, 0.14), thud(95, 0.06, 0.25, 0.14)],
  dice: rattle,
  chain: [...rattle.slice(0, 3), { wave: 'triangle', hertz: [FIFTH, OCTAVE * 1.5], lasts: 0.3, gain: 0.16 }],
  swing: [hiss(400, 2200, 0.2, 0.3)],
  miss: [hiss(2000, 500, 0.16, 0.25)],
  parry: [hiss(5000, 3000, 0.03, 0.5), ...steel(1180, 0.6)],
  hit: [hiss(1800, 400, 0.1, 0.6), thud(170, 0.16, 0.7), ...steel(520, 0.2)],
  wound: [hiss(1100, 150, 0.22, 0.8), thud(130, 0.36, 1)],
  crack: [hiss(4200, 600, 0.3, 0.6), hiss(2600, 900, 0.05, 0.6, 0.08), thud(110, 0.3, 0.7)],
  fall: [thud(75, 0.9, 1), hiss(500, 100, 0.35, 0.6, 0.22), thud(95, 0.25, 0.6, 0.22)],
  fanfare: [ROOT, FIFTH, OCTAVE].flatMap((hertz, at) => note(hertz * 2, at * 0.07, 0.5)),
  horn: [...note(ROOT, 0, 0.3), ...note(FIFTH, 0.24, 0.8)],
  victory: [ROOT, THIRD, FIFTH, OCTAVE].flatMap((hertz, at) => note(hertz, at * 0.14, 1.5 - at * 0.1)),
}

const ATTACK_S = 0.005
const SILENT = 0.0001

/** One second of it serves every sound. */
export function noiseFor(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate)
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  )
  return buffer
}

export function synthesise(voices: readonly Voice[], out: AudioNode, noise: AudioBuffer, when: number): void {
  const audio = out.context
  for (const {
    wave,
    hertz: [from, to = from],
    lasts,
    gain,
    at = 0,
  } of voices) {
    const [start, end] = [when + at, when + at + lasts]
    const source =
      wave === 'noise' ? new AudioBufferSourceNode(audio, { buffer: noise }) : new OscillatorNode(audio, { type: wave })
    const pitched =
      source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio, { type: 'bandpass' }))
    const { frequency } = pitched as OscillatorNode | BiquadFilterNode
    frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end)
    const envelope = new GainNode(audio, { gain: SILENT })
    envelope.gain
      .setValueAtTime(SILENT, start)
      .linearRampToValueAtTime(gain, start + ATTACK_S)
      .exponentialRampToValueAtTime(SILENT * 10, end)
    pitched.connect(envelope).connect(out)
    source.start(start)
    source.stop(end)
  }
}
