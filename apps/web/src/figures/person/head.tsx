import type { WholeLook } from '@holmgang/rules/engine'
import { oval } from '../geometry'
import { BONE, darker, INK, mix } from '../look/colours'
import type { Model } from '../model'
import { Cel, Joint, Line } from '../paint'
import { Beard, Hair, HairBehind } from './hair'
import { Headgear, HeadgearBehind } from './headgear'

const FACES = {
  rugged:
    'M-11-3C-12-12-6-16 1-16C7-16 11-12 11.2-6L11.9-3.8L11-2L14.8 4L11.4 5.6L11.7 8L10.9 9.5L11.2 13Q10 15.5 6 15.3L-3 11L-7 5Z',
  soft: 'M-11-3C-12-12-6-16 1-16C7-16 10.6-12 10.9-6L10.7-1.6L13.5 3.6L11.1 5L11.4 7.4L10.6 9L10.3 12.2Q9.4 14.4 6 14Q-1 12-6 5Z',
  goblin: 'M-11-2C-13-12-5-15 2-14C8-13 12-10 12-4Q19-1 23 6L12.5 4.6L13 8L10 13Q4 15-3 10L-8 5Z',
  troll: 'M-11-2C-12-11-5-14 1-13C6-13 9-10 10-7L13-5L11.5-2.5Q18 0 17 4.5L13 5.5L16 8L15.5 14Q12 18 3 17L-6 12L-9 5Z',
}
type Face = keyof typeof FACES

const WHITE = '#fbf5e8'
const WOAD = '#4a7cb8'

function faceOf({ folk, face }: WholeLook): Face {
  if (folk === 'goblin') return folk
  return folk === 'troll' || folk === 'halfTroll' ? 'troll' : face
}

/** Hair that hangs down shows under a helmet or a hat, and none shows through a hood. */
function hairOf({ hair, headgear }: WholeLook): WholeLook['hair'] {
  if (['none', 'circlet', 'mask'].includes(headgear)) return hair
  if (['hood', 'cowl', 'wolfskin', 'greatHelm'].includes(headgear)) return 'none'
  return hair === 'long' || hair === 'braid' ? hair : 'none'
}

/** What lies behind the shoulders. */
export function HeadBehind({ model: { look, colours } }: { model: Model }) {
  return (
    <>
      <HairBehind style={hairOf(look)} colour={colours.hair} />
      <HeadgearBehind style={look.headgear} colours={colours} />
    </>
  )
}

export function Head({ model: { look, colours } }: { model: Model }) {
  const { skin, hair } = colours
  const face = faceOf(look)
  if (look.headgear === 'greatHelm') return <Headgear style={look.headgear} colours={colours} />
  return (
    <>
      <Cel d={FACES[face]} fill={skin} shade="round" />
      {face === 'soft' && <path d={oval(4, 4.4, 3.4, 2)} fill={mix(skin, '#d8574a', 0.22)} />}
      {look.marks === 'paint' && <path d="M-2-4.5L11.2-4L10.8-1.6L12.2 1.6L-2 2Z" fill={WOAD} />}
      {look.marks === 'scar' && <Line d="M2 1.5L4.5 8M1.8 4.6l3-1M2.6 7l3-1" colour="#96453c" width={0.9} />}
      <Eye face={face} brow={darker(hair, 0.45)} />
      <Mouth face={face} skin={skin} />
      <Cel fine d={oval(-4, 1.4, 2.3, 3.4)} fill={skin} />
      {look.headgear !== 'mask' && <Beard style={look.beard} colour={hair} />}
      {face === 'troll' && <Cel fine d="M7 10Q6 5 8.5 2.5L10 9.6Z" fill={BONE} />}
      <Joint name="shout">
        <path d="M5.4 7.6L11.6 6.8L10.6 12.4Q6.4 13 5.4 7.6Z" fill="#3a1014" />
        <path d="M6 7.6L11.5 6.9L11.3 8.4L6.4 8.8Z" fill={WHITE} />
      </Joint>
      <Hair style={hairOf(look)} colour={hair} />
      <Headgear style={look.headgear} colours={colours} />
      <PointedEar folk={look.folk} skin={skin} />
    </>
  )
}

function Eye({ face, brow }: { face: Face; brow: string }) {
  const width = face === 'soft' ? 1.2 : 1.9
  return (
    <>
      <Joint name="awake">
        <path d="M2.6-2Q5.6-3.9 8.8-1.7Q6 1 2.6-2Z" fill={face === 'goblin' || face === 'troll' ? '#f7d54a' : WHITE} />
        <Line d="M6.7-1.6h0" colour={INK} width={2.8} />
        <Line d="M2.3-2.1Q5.6-3.9 9-1.8" colour={INK} />
        <Line d="M1.8-6.2L9.8-4.2" colour={brow} width={width} />
      </Joint>
      <Joint name="shut">
        <Line d="M3-2Q5.6 0 8.4-1" colour={INK} width={1.1} />
        <Line d="M2-4.5L9.6-5.8" colour={brow} width={width} />
      </Joint>
    </>
  )
}

function Mouth({ face, skin }: { face: Face; skin: string }) {
  if (face === 'troll') return <Line d="M3 10.5L15.6 8.4" colour={INK} />
  if (face === 'soft') return <Line d="M6.6 8.4L10.7 8" colour="#903a36" width={1.3} />
  if (face === 'rugged') return <Line d="M6.6 8.4L10.9 8M2 3L4.6 5.6" colour={darker(skin, 0.5)} width={0.9} />
  return (
    <>
      <path d="M1 5.5Q7 9 12.6 7L10.5 11Q4 12 1 5.5Z" fill={INK} />
      <path d="M3 6.8l1.3 3l1.3-2.2l1.5 3l1.2-2.7l1.5 2.3l1-2.7Z" fill={BONE} />
    </>
  )
}

function PointedEar({ folk, skin }: { folk: WholeLook['folk']; skin: string }) {
  if (folk === 'human' || folk === 'dwarf') return null
  const isLong = folk === 'goblin'
  return (
    <>
      <Cel fine d={isLong ? 'M-2-2Q-12-11-30-12Q-21 5-4 6Z' : 'M-2-1L-16-11Q-11 3-4 5Z'} fill={skin} />
      <path
        d={isLong ? 'M-5 0Q-13-6-24-8Q-17 2-5 3Z' : 'M-4 0L-12-6Q-9 1-5 3Z'}
        fill={mix(darker(skin), '#c0605a', 0.4)}
      />
    </>
  )
}
