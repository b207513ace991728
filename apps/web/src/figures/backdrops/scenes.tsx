import type { Backdrop } from '@holmgang/rules/engine'
import type { ComponentType } from 'react'
import { oval, times } from '../geometry'
import { Line } from '../paint'
import {
  across,
  Crowd,
  EDGE,
  Fire,
  Halo,
  Land,
  pine,
  Ridge,
  Ring,
  type SceneProps,
  Sky,
  Stars,
  strewn,
  Torches,
} from './parts'

const ripples = (top: number, deep: number) =>
  strewn(
    'ripples',
    44,
    (random) => `M${across(random)} ${Math.round(top + random() * deep)}h${Math.round(14 + random() * 34)}`,
  )

const GRASS = strewn(
  'grass',
  40,
  (random) => `M${across(random)} ${Math.round(random() * 46 - 20)}l-2-4m3 4v-6m1 6l3-4`,
)

/** Where duels are fought: an islet in a fjord, at sunset. */
function Islet({ cheering }: SceneProps) {
  const glitter = strewn(
    'glitter',
    6,
    (random, row) =>
      `M${-62 + row * 5 - Math.round(random() * 24)} ${-66 + row * 5}h${118 - row * 9 + Math.round(random() * 36)}`,
  )
  return (
    <>
      <Sky colours={['#15121a', '#1f1720', '#2d1d24', '#432627', '#64332a', '#8c472b']} />
      <Stars colour="#a99682" />
      <Halo at={[0, -84]} radii={[112, 78]} fill="#e0913c" opacity={0.24} />
      <path d={oval(0, -84, 48)} fill="#f0b45c" />
      <Ridge foot={-70} height={92} step={50} fill="#3d262b" lit="#533031" />
      <Ridge foot={-69} height={42} step={38} fill="#291c22" />
      <Land from={-69} fill="#33242a" />
      <Line d={ripples(-65, 30)} colour="#553230" />
      <Line d={glitter} colour="#c67a3a" width={1.7} />
      <path
        transform="translate(84 -60)scale(.3)"
        d="M-60-30Q-66-40-58-42Q-54-10-30-8H-1V-22H-27Q-22-45-27-70H-1V-78H1V-70H27Q33-45 27-22H1V-8H30Q52-10 54-40Q58-50 66-42L60-38Q62 0 34 2H-34Q-58 0-60-30Z"
        fill="#1c1419"
      />
      <Crowd cheering={cheering} fills={['#1d1416', '#150f10']} />
      <Land from={-25} swell={10} fill="#33231a" />
      <Ring colours={['#4b3220', '#67441f', '#7d5426']} litter="#2c1d15" />
      <Line d={GRASS} colour="#2c1d15" width={0.9} />
      <Torches />
    </>
  )
}

/** A frozen river under the northern lights. */
function Ford({ cheering }: SceneProps) {
  const aurora = (thick: number) =>
    `M${-EDGE}-190q150-90 300-10${'t300 0'.repeat(11)}v${-thick}q-150 60-300-4${'t-300 0'.repeat(11)}Z`
  return (
    <>
      <Sky colours={['#0f141d', '#131c29', '#1a2837', '#233847', '#2f4b58', '#42656c']} />
      <Stars colour="#9db4c4" />
      <path d={aurora(56)} fill="#7fcab6" fillOpacity={0.1} />
      <path d={aurora(20)} fill="#7fcab6" fillOpacity={0.16} />
      <Ridge foot={-68} height={96} step={60} fill="#3a5266" lit="#8aa6b8" />
      <path
        d={strewn('pines', 130, (random, tree) =>
          pine((tree - 65) * 14 + random() * 6, -66, 17 + random() * 15 + Math.min(24, Math.abs(tree - 65))),
        )}
        fill="#1e303c"
      />
      <Land from={-67} fill="#7f9bb0" />
      <Land from={-58} swell={3} fill="#274558" />
      <Line d={ripples(-55, 22)} colour="#5b8498" width={1.3} />
      <path d={times(6, (floe) => oval(-60 + floe * 29, -38 - floe * 3, 10 - floe, 2.4)).join('')} fill="#a9bfce" />
      <Crowd cheering={cheering} fills={['#192733', '#131d27']} />
      <Land from={-26} swell={3} fill="#8ba3b7" />
      <Ring colours={['#a5b9c9', '#bccdd9', '#d0dce4']} litter="#7c96ab" />
      <path
        d={[-640, -470, -288, 290, 455, 700].map((x) => pine(x, -14, 124 + (Math.abs(x) % 40))).join('')}
        fill="#111b24"
      />
      <Line
        d={strewn('snow', 130, (random) => `M${across(random)} ${Math.round(-random() * 420)}h0`)}
        colour="#dbe5ea"
        width={1.9}
        opacity={0.55}
      />
    </>
  )
}

/** A moonlit glade among rune stones. */
function Forest({ cheering }: SceneProps) {
  const wood = (seed: string, step: number, least: number) =>
    strewn(seed, Math.round(2200 / step), (random, tree) => {
      const x = -1100 + (tree + random() * 0.6) * step
      return pine(x, -34, least * (0.6 + random() * 0.3 + Math.min(1.3, Math.abs(x) / 210)))
    })
  return (
    <>
      <Sky colours={['#0d1514', '#111d1b', '#172823', '#1f362d', '#2b4838', '#3c5d43']} />
      <Stars colour="#9fb8a4" />
      <Halo at={[0, -150]} radii={[104, 66]} fill="#cfe3b4" opacity={0.1} />
      <path d={oval(0, -150, 32)} fill="#dfe6c2" />
      <path d={oval(-10, -158, 6) + oval(12, -142, 8) + oval(-8, -136, 3)} fill="#c6d0a8" />
      <path d={wood('far', 22, 74)} fill="#274234" />
      <Land from={-50} fill="#274234" />
      <path d={wood('near', 58, 112)} fill="#182a22" />
      <Land from={-38} fill="#182a22" />
      <Crowd cheering={cheering} fills={['#0f1a16', '#0b1310']} />
      <Land from={-25} swell={8} fill="#22301d" />
      <Ring colours={['#304024', '#42532b', '#556633']} litter="#1b2616" />
      <Line d={GRASS} colour="#6f8444" width={0.9} />
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)translate(266 -16)`}>
          <path d="M-19 0L-21-50L-10-84L8-88L19-60L21 0Z" fill="#48534f" />
          <path d="M8-88L19-60L21 0H7L9-56Z" fill="#343e3b" />
          <Line d="M-7-72v16m0-12l7-4m-7 9l7-4M-8-48v16l8-5l-8-5M-5-24v16m-5-12l10 7" colour="#b5523c" width={1.6} />
        </g>
      ))}
      <Line
        d={strewn('fireflies', 36, (random) => `M${across(random)} ${Math.round(-30 - random() * 110)}h0`)}
        colour="#e6e58a"
        width={2}
        opacity={0.7}
      />
    </>
  )
}

const HUNG_SHIELDS = ['#7a2a22', '#2b5a55', '#8a6a2e', '#2f4566']

/** A longhouse, by its hearth. */
function Hall({ cheering }: SceneProps) {
  const posts = [-1010, -760, -510, -260, 260, 510, 760, 1010]
  return (
    <>
      <Land from={-1200} fill="#221710" />
      <Halo at={[0, -40]} radii={[330, 240, 160, 96]} fill="#c9702c" opacity={0.1} />
      <Line d={times(120, (plank) => `M${(plank - 60) * 22}-900V0`).join('')} colour="#170f0b" opacity={0.5} />
      <Line
        d={`M${-EDGE}-204H${EDGE}M-420-204L0-470L420-204M0-204V-470M-260-150L-200-204M260-150L200-204`}
        colour="#150e0a"
        width={13}
      />
      {[-440, -385, -330, -196, -146, 146, 196, 330, 385, 440].map((x, place) => (
        <g key={x}>
          <path d={oval(x, -140, 16)} fill={HUNG_SHIELDS[place % 4]} stroke="#150e0a" strokeWidth={2.4} />
          <Line d={`M${x - 14}-140h28m-14-14v28`} colour="#150e0a" width={4} opacity={0.35} />
          <path d={oval(x, -140, 4)} fill="#7d7a76" />
        </g>
      ))}
      <path d="M-30-198H30V-128L0-144L-30-128Z" fill="#6b2520" />
      <Line
        d={times(4, (loop) => oval(loop % 2 ? 6 : -6, loop < 2 ? -178 : -166, 8)).join('')}
        colour="#b98b3e"
        width={1.6}
      />
      <Crowd cheering={cheering} fills={['#160e0a', '#0f0a08']} />
      <Land from={-30} fill="#2b1c13" />
      <Fire at={[-22, -34]} size={0.62} />
      <Fire at={[23, -34]} size={0.7} />
      <Fire at={[0, -33]} size={1.1} />
      <path d={times(8, (stone) => oval(-42 + stone * 12, -31, 7, 4.5)).join('')} fill="#3e342e" stroke="#150e0a" />
      <Ring colours={['#3f2917', '#57381c', '#6d4722']} litter="#2b1c13" />
      <path d={posts.map((x) => `M${x - 11}-900h22V-18h-22Z`).join('')} fill="#150e0a" />
      <Line
        d={posts
          .map((x) =>
            [-5, 5]
              .map((out) => `M${x + out}-24${`q${-2 * out}-6 ${-2 * out}-12q0-6 ${2 * out}-12`.repeat(18)}`)
              .join(''),
          )
          .join('')}
        colour="#4d2f1a"
        width={1.3}
      />
    </>
  )
}

/** What is left of a city, under a sick sun. */
function Wasteland({ cheering }: SceneProps) {
  const ruins = (seed: string, step: number, tall: number) =>
    strewn(seed, Math.round(2400 / step), (random, block) => {
      const x = Math.round(-1200 + block * step + random() * 10)
      const height = Math.round(tall * (0.25 + random() * 0.6) * (0.35 + Math.min(1.2, Math.abs(x + step / 2) / 220)))
      const windows = times(Math.max(0, Math.floor(height / 12) - 1) * 2, (pane) =>
        random() < 0.5 ? `M${x + 5 + (pane % 2) * 10} ${-64 - (pane >> 1) * 11}v5h4v-5Z` : '',
      )
      return `M${x}-50v${-height - 10}l7 4l4-8l6 12l5-3l${step * 0.2} 9V-50Z${windows.join('')}`
    })
  return (
    <>
      <Sky colours={['#1b1813', '#272116', '#3a2e19', '#55401d', '#765622', '#98702b']} />
      <Halo at={[30, -128]} radii={[104, 68]} fill="#e3c46a" opacity={0.16} />
      <path d={oval(30, -128, 36)} fill="#ecd891" />
      <Line d="M-70-136h120m30 8h90M-20-116h130M-260-176h150m260 10h170" colour="#6b4f21" width={4} />
      <path d={ruins('far', 34, 112)} fill="#574120" />
      <path d={ruins('near', 62, 128)} fill="#362a19" />
      <Land from={-52} fill="#453421" />
      <Line
        d="M-150-50l16-104l8 104m-22-14l21-16l-16-14l14-14l-11-14M-154-136l38 6m-42 12l44 6M-116-130q30 60 70 78M-154-136q-70 50-170 20"
        colour="#241c12"
        width={1.6}
      />
      <path
        d="M84-42l3-13l15-3l10-11h26l10 12l15 4l2 11ZM107-58h14v-8h-7ZM125-58h17l-6-8h-11Z"
        fillRule="evenodd"
        fill="#2a1f15"
      />
      <Crowd cheering={cheering} fills={['#211911', '#18120d']} />
      <Land from={-26} swell={6} fill="#4d3b25" />
      <Ring colours={['#5d482b', '#705733', '#82663b']} litter="#33271a" />
      <Line
        d={strewn(
          'cracks',
          24,
          (random) => `M${across(random)} ${Math.round(random() * 40 - 18)}l12 2l7-3l11 4m-11-4l3-3`,
        )}
        colour="#33271a"
        width={0.9}
      />
      {[-264, 264].map((x) => (
        <g key={x}>
          <Fire at={[x, -52]} size={0.72} />
          <path d={`M${x - 14}-54h28v38q-14 5-28 0Z`} fill="#6b3720" stroke="#17110d" />
          <Line d={`M${x - 14}-43q14 4 28 0m-28 15q14 4 28 0`} colour="#2f1a11" width={1.8} />
        </g>
      ))}
    </>
  )
}

export const SCENES: Readonly<Record<Backdrop, ComponentType<SceneProps>>> = {
  islet: Islet,
  ford: Ford,
  forest: Forest,
  hall: Hall,
  wasteland: Wasteland,
}
