import { LANDS_AT } from '../../contract/cue'
import { director, useTable } from '../../table/store'
import { isSoundOn } from './setting'
import { noiseFor, SOUNDS, synthesise } from './sounds'

let speaker: { readonly audio: AudioContext; readonly out: AudioNode; readonly noise: AudioBuffer } | undefined

/** A browser lets sound begin only in a tap or a key press. */
function wake(): void {
  if (!isSoundOn()) return
  if (!speaker) {
    const audio = new AudioContext()
    // Several sounds at once would otherwise clip.
    const out = new DynamicsCompressorNode(audio)
    out.connect(audio.destination)
    speaker = { audio, out, noise: noiseFor(audio) }
  }
  if (speaker.audio.state !== 'running') speaker.audio.resume().catch(() => {})
}

function play(sound: keyof typeof SOUNDS, afterMs = 0): void {
  if (speaker?.audio.state !== 'running' || !isSoundOn()) return
  synthesise(SOUNDS[sound], speaker.out, speaker.noise, speaker.audio.currentTime + afterMs / 1000)
}

for (const type of ['click', 'keyup']) window.addEventListener(type, wake)

director.show.subscribe(({ isOn, cues, begun, pace }) => {
  const cue = cues[begun - 1]
  if (!isOn || !cue?.sound) return
  if (cue.name === 'blow') play('swing')
  play(cue.sound, cue.name === 'blow' ? (cue.ms * LANDS_AT) / pace : 0)
})

useTable.subscribe(({ view, fresh }, before) => {
  const [was, is] = [before.view?.fight, view?.fight]
  if (is?.outcome && was && !was.outcome && fresh) play('victory')
  if (is && before.view && is.number !== was?.number) play('horn')
})
