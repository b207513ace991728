import type { FighterId } from '@holmgang/rules'
import { rollOf, type SeenTotal } from '@holmgang/rules/melee'
import type { Banner, Change, Cue, DieFace, Gesture, Impact, LaidCard, NameOf, Throw } from '../contract/cue'
import { t } from './words'

/** A chain of dice is followed this far, and then the rest land together. */
const MOST_STEPS = 5
/** Of the blows in one passage, the stage has time for this many. */
const MOST_BLOWS = 3

/** The cards go to the centre, lie there for a breath, and turn over. */
export function reveal(cards: readonly LaidCard[], shows?: Cue['shows']): Cue[] {
  const about = cards.map(({ fighter }) => fighter)
  return [
    { name: 'cards', ms: 240, about, cards, sound: 'cards' },
    { name: 'breath', ms: 280, about, sound: 'breath' },
    { name: 'flip', ms: 420, about, sound: 'flip', ...(shows && { shows }) },
  ]
}

export function step(fighters: readonly FighterId[], shows: NonNullable<Cue['shows']>): Cue {
  const gestures = Object.fromEntries(fighters.map((id) => [id, 'step' as const]))
  return { name: 'step', ms: 280, about: fighters, gestures, sound: 'step', shows }
}

export function oneDie(face: number, sides: number): DieFace[] {
  return [{ face, sides, step: 0, goesOn: false }]
}

export function facesOf(roll: Pick<SeenTotal, 'dice' | 'faces'>): DieFace[] {
  return rollOf(roll).dice.flatMap(({ sides, faces }) =>
    faces.map((face, at) => ({ face, sides, step: at, goesOn: at < faces.length - 1 })),
  )
}

/** Dice with something added, such as an attack in a system that rolls high. */
export function throwOf(roll: SeenTotal, title: string, more?: Partial<Throw>): Throw {
  return { fighter: roll.fighter, title, faces: facesOf(roll), total: roll.total, ...more }
}

function stepsIn(throws: readonly Throw[]): number {
  const steps = throws.flatMap(({ faces, isOld }) => (isOld ? [] : faces.map((die) => die.step)))
  return Math.min(MOST_STEPS, Math.max(0, ...steps))
}

/** The first faces land together, and each that a top face brings has a cue of its own. */
export function dice(about: readonly FighterId[], throws: readonly Throw[], threat?: FighterId): Cue[] {
  const last = stepsIn(throws)
  return Array.from({ length: last + 1 }, (_, at) => ({
    ...(at === 0 ? ({ name: 'dice', ms: 520, sound: 'dice' } as const) : chained),
    about,
    threat,
    throws,
  }))
}

const chained = { name: 'chain', ms: 380, sound: 'chain', isBig: true } as const

/** Damage that keeps going is thrown in the open, one face after another. Other damage is only the blow's number. */
export function openDamage(by: FighterId, on: FighterId, damage: Throw, title: string, nameOf: NameOf): Cue[] {
  const last = stepsIn([damage])
  if (last === 0) return []
  const text = t('best.chain', {
    name: nameOf(by),
    faces: damage.faces
      .map(({ face }) => face)
      .slice(0, 8)
      .join(', '),
  })
  const highlight = { kind: 'chain', weight: damage.faces.length, fighter: by, title, text }
  return Array.from({ length: last + 1 }, (_, at) => ({
    ...chained,
    about: [by, on],
    threat: by,
    damage,
    ...(at === 1 && { banner: { text: title, tone: 'gold' }, highlight }),
  }))
}

export interface Blow {
  readonly by: FighterId
  readonly on: FighterId
  readonly result: Exclude<Impact, 'fall'>
  /** Both strike. */
  readonly isMutual?: boolean
  readonly changes?: readonly Change[]
}

const ANSWERS: Readonly<Record<Blow['result'], Gesture>> = {
  miss: 'dodge',
  parry: 'parry',
  hit: 'stagger',
  wound: 'stagger',
}

export function lossIn({ guard = 0, body = 0, dealt = 0 }: Change): number {
  return dealt - guard - body
}

export function blow({ by, on, result, isMutual, changes = [] }: Blow, nameOf: NameOf): Cue {
  const isHit = (id: FighterId) => changes.some(({ fighter }) => fighter === id)
  const trading = (id: FighterId) => (isHit(id) ? 'trade' : 'lunge')
  const gestures = isMutual ? { [by]: trading(by), [on]: trading(on) } : { [by]: 'lunge', [on]: ANSWERS[result] }
  const [worst] = changes.toSorted((one, other) => lossIn(other) - lossIn(one))
  const [striker, struck] = worst?.fighter === by ? [on, by] : [by, on]
  const points = worst ? lossIn(worst) : 0
  const text = t('best.blowText', { name: nameOf(striker), other: nameOf(struck), points })
  const highlight =
    points > 0 ? { kind: 'blow', weight: points, fighter: striker, title: t('best.blow'), text } : undefined
  return { name: 'blow', ms: 460, about: [by, on], gestures, changes, sound: result, highlight } as Cue
}

/** Something rare, which has a banner and may be among the fight's best moments. */
export function moment(kind: string, by: FighterId, on: FighterId, banner: Banner, nameOf: NameOf, weight = 1): Cue {
  const text = t('best.against', { name: nameOf(by), other: nameOf(on) })
  return {
    name: 'moment',
    ms: 750,
    about: [by, on],
    isBig: true,
    banner: { fighter: by, ...banner },
    highlight: { kind, weight, fighter: by, title: banner.text, text },
    sound: banner.tone === 'gold' ? 'fanfare' : 'crack',
  }
}

/** Against many there could be a dozen blows. Those that hurt are acted out first, in the order that they fell. */
export function fewOf(blows: readonly (readonly Cue[])[]): Cue[] {
  const hurts = (cues: readonly Cue[]) => Number(cues.some(({ changes }) => changes?.length))
  const hardest = blows.toSorted((one, other) => hurts(one) - hurts(other)).slice(-MOST_BLOWS)
  return blows.filter((cues) => hardest.includes(cues)).flat()
}
