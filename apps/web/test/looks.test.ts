import { SYSTEM_IDS, systemNamed } from '@holmgang/rules'
import { LOOK_PARTS, SHAPES } from '@holmgang/rules/engine'
import { READY } from '@holmgang/rules/gard'
import { describe, expect, test } from 'vitest'
import { frameOf } from '../src/figures/figure'
import { seeded } from '../src/figures/geometry'
import { shapeOf } from '../src/figures/look/shapes'
import { shuffled, wholeLookOf } from '../src/figures/look/whole-look'
import { modelOf } from '../src/figures/model'
import { effectsAt } from '../src/figures/motion/effects'
import { IMPACT, keysOf, poseAt } from '../src/figures/motion/gestures'
import { frontOf, restingPose } from '../src/figures/motion/stances'
import { LUNGE } from '../src/stage/layout'

const gard = systemNamed('gard')
const wearerOf = (sheet, system = gard) => ({ name: sheet.name, outfit: system.outfit(sheet, true) })
const lookOf = (name, outfit = {}) => wholeLookOf({ name, outfit })

describe('a look that is not chosen', () => {
  test.each([
    ['Goblin 4', 'Seax', 'goblin'],
    ['Dvärgsmed', 'Hammare', 'dwarf'],
    ['Cave troll', 'Club', 'troll'],
    ['Trollkarl', 'Stav', 'human'],
    ['Mouser', 'Bite', 'wolf'],
    ['Wolf', 'Sword', 'human'],
  ])('%s with a %s is a %s', (name, weapon, folk) => {
    expect(lookOf(name, { weapon }).folk).toBe(folk)
  })

  test('Gard’s beasts go by their size and weapons, whatever they are called', () => {
    const folk = ['wolf', 'troll', 'lindworm', 'dragon'] as const
    expect(folk.map((id) => wholeLookOf(wearerOf({ ...READY[id], name: 'It' })).folk)).toEqual(folk)
  })

  test('armour shows as the sheet has it, unless the look says otherwise', () => {
    const shown = (armour, look?) => wholeLookOf(wearerOf({ ...READY.arve, armour, look })).armour
    expect([shown(0), shown(2), shown(5), shown(10), shown(10, { armour: 'none' })]).toEqual([
      'none',
      'leather',
      'mail',
      'plate',
      'none',
    ])
  })

  test.each(['goblin', 'erik'])('six copies of %s all differ, and keep their folk and build', (id) => {
    const { name } = READY[id]
    const looks = ['', ' 2', ' 3', ' 4', ' 5', ' 6'].map((number) =>
      wholeLookOf(wearerOf({ ...READY[id], name: name + number })),
    )
    expect(new Set(looks.map((look) => JSON.stringify(look))).size).toBe(6)
    expect(new Set(looks.map(({ folk, build }) => folk + build)).size).toBe(1)
  })

  test.each(SYSTEM_IDS)('%s: the fighters of the sample battle are told apart, and look the same in Swedish', (id) => {
    const system = systemNamed(id)
    const { fighters, reserve = [] } = system.samples.battle
    const models = (language) =>
      [...fighters, ...reserve].map((sheet) => modelOf(wearerOf(system.named(sheet, language), system), {}))
    const kinds = (language) => models(language).map(({ look, shape }) => [look.folk, shape])
    expect(new Set(models('en').map(({ look }) => JSON.stringify(look))).size).toBe(fighters.length + reserve.length)
    expect(kinds('sv')).toEqual(kinds('en'))
  })
})

describe('a weapon’s shape', () => {
  test.each([
    ['Fire axe', 'axe'],
    ['Armborst', 'crossbow'],
    ['Långbåge', 'bow'],
    ['Tvåhandssvärd', 'greatsword'],
    ['Dagger (thrown)', 'thrownKnife'],
    ['Eldklot', 'fire'],
    ['Järnrör', 'pipe'],
    ['Unarmed', 'fists'],
    ['Sting', 'sword'],
  ])('%s is drawn as %s', (name, shape) => {
    expect(shapeOf({ name })).toBe(shape)
  })

  test('the look’s choice goes before the name, and the name before the rules’ length', () => {
    expect(shapeOf({ name: 'Axe', shape: 'spear' }, { shapes: [{ name: 'Axe', shape: 'flail' }] })).toBe('flail')
    expect([shapeOf({ name: 'Axe', shape: 'spear' }), shapeOf({ name: 'Gungnir', shape: 'spear' })]).toEqual([
      'axe',
      'spear',
    ])
  })
})

test('a shuffled look is one that a sheet takes, and keeps the weapons’ shapes', () => {
  const random = seeded('shuffle')
  const shapes = [{ name: 'Broadsword', shape: 'sabre' }]
  for (let turn = 0; turn < 50; turn++) {
    const look = shuffled(wearerOf({ ...READY.arve, look: { shapes } }), random)
    expect(gard.schemas.sheet.parse({ ...READY.arve, look }).look?.shapes).toEqual(shapes)
  }
})

describe('a figure', () => {
  const BEARINGS = ['ready', 'threat', 'kneel', 'down', 'triumph'] as const
  const GESTURES = ['step', 'lunge', 'parry', 'dodge', 'stagger', 'trade', 'reel'] as const

  test.each(LOOK_PARTS.folk)('a %s can do every gesture with every weapon, and ends each at rest', (folk) => {
    for (const [index, shape] of SHAPES.entries()) {
      const model = modelOf({ name: shape, outfit: { look: { folk }, shape, shield: index % 3 === 0 } }, {})
      for (const [turn, gesture] of GESTURES.entries()) {
        const distance = [0, 62, 180, 400][(index + turn) % 4]
        const rest = restingPose(model, BEARINGS[(index + turn) % 5], distance)
        const keys = keysOf(gesture, model, distance)
        const at = (share) => poseAt(share, {}, keys, rest)
        const drawn = [0.2, IMPACT].map((share) => [
          frameOf(model, at(share), 1),
          effectsAt(model, { gesture, share, distance, poseAt: at }),
        ])
        expect(JSON.stringify(drawn)).not.toMatch(/NaN|Infinity|undefined/)
        expect(frameOf(model, at(1), 1).nearHand).toBe(frameOf(model, rest, 1).nearHand)
      }
    }
  })

  test.each([
    ['tove', 130],
    ['ylva', 180],
    ['fredgar', 180],
    ['ulf', 238],
    ['orm', 300],
    ['wolf', 336],
  ])('a lunge by %s from %i units away lands at the opponent’s chest', (id, gap) => {
    const wearer = wearerOf(READY[id])
    const model = modelOf(wearer, { weapon: { name: wearer.outfit.weapon, length: gap - LUNGE } })
    const pose = poseAt(IMPACT, {}, keysOf('lunge', model, gap), restingPose(model, 'ready', gap))
    expect(Math.abs(gap - (pose.advance + frontOf(model, pose)) * model.scale)).toBeLessThan(25)
  })
})
