import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { find } from '../../scripts/programs.js'
import { expect } from '../support/test'

/** Samples a second. */
const RATE = 44_100

/** A sound server for one device, whose only speaker is recorded. `env` leads a browser to it. */
export async function startSpeaker(folder, atEnd) {
  const socket = join(folder, 'pulse')
  const env = { HOME: folder, PULSE_SERVER: `unix:${socket}` }
  const modules = ['module-null-sink', `module-native-protocol-unix socket=${socket} auth-anonymous=1`]
  const flags = ['-n', '--use-pid-file=no', '--exit-idle-time=-1', ...modules.map((module) => `--load=${module}`)]
  const server = spawn(find('pulseaudio'), flags, { env, stdio: 'ignore' })
  atEnd(() => server.kill())
  await expect.poll(() => existsSync(socket)).toBe(true)

  const parec = join(dirname(find('pulseaudio')), 'parec')
  const format = ['--format=u8', '--channels=1', `--rate=${RATE}`]
  const recorder = spawn(parec, ['--device=null.monitor', '--latency-msec=100', ...format], { env })
  atEnd(() => recorder.kill())
  let silentSamples = 0
  const speaker = {
    env,
    /** The loudest moment since it last fell silent, from 0 to 1. */
    peak: 0,
    /** Waits for half a second's silence on the recording, so that what is heard next is a new sound. */
    async fallsSilent() {
      silentSamples = 0
      await expect.poll(() => silentSamples).toBeGreaterThan(RATE / 2)
      speaker.peak = 0
    },
  }
  recorder.stdout.on('data', (samples) => {
    for (const sample of samples) {
      const level = Math.abs(sample - 128) / 128
      speaker.peak = Math.max(speaker.peak, level)
      silentSamples = level ? 0 : silentSamples + 1
    }
  })
  return speaker
}
