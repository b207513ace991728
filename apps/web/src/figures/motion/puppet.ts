import { animateValue, easeInOut } from 'framer-motion'
import type { Gesture } from '../../contract/cue'
import { CALM } from '../../ui/entrance'
import { type Facing, frameOf } from '../figure'
import type { Model } from '../model'
import type { Frame } from '../paint'
import { effectsAt, NO_EFFECTS } from './effects'
import { type Key, keysOf, poseAt } from './gestures'
import { blend, type Pose, type Stance } from './pose'

interface Playing {
  readonly gesture: Gesture
  readonly distance: number
  readonly first: Stance
  readonly keys: readonly Key[]
  share: number
}

type Animation = { stop(): void }

/** A tab in the background is given no frames, and a stream may be showing it all the same. */
const isStill = () => document.hidden || CALM.matches

function run(ms: number, onUpdate: (share: number) => void): Animation {
  return animateValue({ keyframes: [0, 1], ease: 'linear', duration: ms, onUpdate })
}

/** Gives a drawn figure its frames, with no word to React. A gesture plays on top of a change of place or bearing. */
export class Puppet {
  #model: Model
  #facing: Facing = 1
  #rest: Pose
  #goal: Pose
  #playing: Playing | undefined
  #settling: Animation | undefined
  #acting: Animation | undefined
  #show: (frame: Frame) => void = () => {}

  constructor(model: Model, rest: Pose) {
    this.#model = model
    this.#rest = rest
    this.#goal = rest
  }

  /** It is asked whenever the figure has been drawn anew. */
  attach(show: (frame: Frame) => void, model: Model, facing: Facing): void {
    this.#show = show
    this.#model = model
    this.#facing = facing
    this.#paint()
  }

  settle(goal: Pose, ms: number): void {
    const from = this.#rest
    if (JSON.stringify(goal) === JSON.stringify(this.#goal)) return
    this.#goal = goal
    this.#settling?.stop()
    if (isStill()) {
      this.rest()
      return
    }
    this.#settling = run(ms, (share) => {
      this.#rest = blend(from, goal, easeInOut(share))
      if (!this.#playing) this.#paint()
    })
  }

  act(gesture: Gesture, ms: number, distance: number): void {
    if (isStill()) {
      this.rest()
      return
    }
    // One that cuts another short starts from where that had got to.
    const { x: _x, depth: _depth, fallen: _fallen, ...shown } = this.#pose()
    const first = this.#playing ? shown : {}
    this.#acting?.stop()
    const playing = { gesture, distance, first, keys: keysOf(gesture, this.#model, distance), share: 0 }
    this.#playing = playing
    this.#acting = run(ms, (share) => {
      playing.share = share
      this.#playing = share < 1 ? playing : undefined
      this.#paint()
    })
  }

  /** Goes straight to where it was heading. */
  rest(): void {
    this.#settling?.stop()
    this.#acting?.stop()
    this.#playing = undefined
    this.#rest = this.#goal
    this.#paint()
  }

  #pose(share = this.#playing?.share ?? 0): Pose {
    const playing = this.#playing
    return playing ? poseAt(share, playing.first, playing.keys, this.#rest) : this.#rest
  }

  #paint(): void {
    const [model, playing] = [this.#model, this.#playing]
    const effects = playing ? effectsAt(model, { ...playing, poseAt: (share) => this.#pose(share) }) : NO_EFFECTS
    this.#show({ ...frameOf(model, this.#pose(), this.#facing), ...effects })
  }
}
