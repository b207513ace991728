import { CONTENDERS } from '../contenders/index.js'

const ALL = Object.keys(CONTENDERS)

/** Each measure, and whom it is taken of. Its file exports `run(contender, settings)`, which gives figures by name. */
export const MEASURES = {
  throughput: ALL,
  latency: ALL,
  bytes: ALL,
  memory: ALL,
  crowd: ALL,
  beat: ['holmgang'],
  history: ['holmgang'],
  largest: ['holmgang'],
  postgres: ['holmgang'],
}
