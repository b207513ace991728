import { oval, type Point, point, polygon, shaggy, smooth, times } from '../geometry'
import { BLOOD, BONE, BRIGHT, darker, GOLD, INK, LEATHER, SIDE_COLOURS, STEEL, WOLF } from '../look/colours'
import type { Model } from '../model'
import { Band, Bending, Cel, Joint, Line, OUTLINED, useMail } from '../paint'
import type { Body } from './body'

interface Dressed {
  model: Model
}

/** Places a point on the trunk, whose origin is between the hips: across from -1 to 1, and up from 0 to 1. */
function gridOf({ trunk, shoulders, waist }: Body) {
  return (across: number, up: number): Point => {
    const broadening = Math.max(0, Math.min(1, (up - 0.32) / 0.34))
    return point(across * (waist + (shoulders - waist) * broadening), -up * trunk)
  }
}

export function Trunk({ model }: Dressed) {
  const { body, look, colours } = model
  const at = gridOf(body)
  const hump = body.stoop / 250
  const isBare = look.clothing === 'bare'
  const isMailed = look.armour === 'mail'
  const fill = isMailed ? STEEL : isBare ? colours.skin : colours.cloth
  const outline = smooth([
    ...[
      at(-1.06, 0.14),
      at(-1, 0.32),
      at(-0.96, 0.66),
      at(-0.94, 0.9),
      at(-0.36, 1.02 + hump),
      at(0.1, 0.95 + hump * 1.4),
    ],
    ...[at(0.38, 1), at(0.84, 0.9), at(1, 0.66), at(1.06, 0.34), at(1.06, 0.14)],
  ])
  const muscles = `M${at(-0.45, 0.64)}Q${at(-0.05, 0.53)} ${at(0.28, 0.65)}Q${at(0.62, 0.55)} ${at(0.92, 0.66)}M${at(0.28, 0.82)}L${at(0.28, 0.65)}M${at(0.3, 0.55)}L${at(0.36, 0.3)}M${at(0, 0.45)}L${at(0.62, 0.45)}`
  const neckline = `M${at(-0.32, 0.98)}L${at(0.22, 0.78)}L${at(0.5, 0.96)}M${at(0.22, 0.78)}L${at(0.24, look.clothing === 'robe' ? 0.2 : 0.62)}`
  const hasStrap =
    look.clothing === 'rags' || look.armour === 'scrap' || model.hold === 'bow' || (isBare && look.folk !== 'human')
  return (
    <>
      <Cel d={outline} fill={fill} mail={isMailed} shade="side" />
      {isBare && !isMailed && <Line d={muscles} colour={darker(fill, 0.42)} width={1.1} />}
      {!model.cut.ragged && !isMailed && <Line d={neckline} colour={colours.trim} width={2.8} />}
      <Cuirass model={model} />
      {hasStrap && <Band d={`M${at(0.6, 0.94)}L${at(-0.9, 0.26)}`} colour="#4a3222" width={4.4} />}
      <Belt model={model} />
    </>
  )
}

function Cuirass({ model: { body, look } }: Dressed) {
  const at = gridOf(body)
  if (look.armour === 'plate') {
    const plate = [
      at(-1.06, 0.2),
      at(-1.04, 0.66),
      at(-0.8, 0.94),
      at(0.1, 0.9),
      at(0.8, 0.92),
      at(1.14, 0.62),
      at(1.1, 0.2),
    ]
    return (
      <>
        <Cel d={smooth(plate)} fill={STEEL} shade="side" />
        <Line
          d={`M${at(0.36, 0.86)}Q${at(0.62, 0.6)} ${at(0.4, 0.3)}M${at(-0.96, 0.36)}Q${at(0, 0.3)} ${at(1.06, 0.36)}`}
          colour={darker(STEEL, 0.45)}
        />
        <Line d={`M${at(0.68, 0.8)}Q${at(0.9, 0.68)} ${at(0.86, 0.52)}`} colour={BRIGHT} width={2.2} />
      </>
    )
  }
  if (look.armour === 'scrap') {
    const treads = times(5, (tread) => `M${at(-0.7 + tread * 0.38, 0.54)}l2 4l-2 4`)
    return (
      <>
        <Cel
          d={polygon([at(-1.04, 0.58), at(1.08, 0.58), at(1.12, 0.3), at(-1.06, 0.3)])}
          fill="#44464a"
          shade="side"
        />
        <Line d={treads.join('')} colour="#85878a" width={1.4} />
        <Cel d={polygon([at(0, 0.84), at(0.9, 0.82), at(1, 0.6), at(0.06, 0.56)])} fill="#a4552c" />
      </>
    )
  }
  const isLeather = look.armour === 'leather'
  if (!isLeather && (look.clothing !== 'jerkin' || look.armour === 'mail')) return null
  const fill = isLeather ? '#7b4c2a' : '#3f3748'
  const vest = [
    ...[at(-1.04, 0.18), at(-1, 0.34), at(-0.98, 0.7), at(-0.48, 0.72), at(-0.44, 1), at(-0.18, 0.99), at(0.18, 0.76)],
    ...[at(0.46, 0.99), at(0.74, 0.94), at(1.04, 0.68), at(1.08, 0.34), at(1.08, 0.18)],
  ]
  const rows = times(4, (row) => 0.66 - row * 0.11)
  const studs = rows.flatMap((up) => times(5, (stud) => `M${at(-0.6 + stud * 0.35, up - 0.07)}h0`))
  return (
    <>
      <Cel fine d={polygon(vest)} fill={fill} shade="side" />
      <Line
        d={rows.map((up) => `M${at(-0.96, up)}Q${at(0, up - 0.04)} ${at(1, up)}`).join('')}
        colour={darker(fill, 0.45)}
        width={0.8}
      />
      {isLeather && <Line d={studs.join('')} colour={GOLD} width={1.5} />}
    </>
  )
}

/** In a fight it is a sash in the side's colour. The heroes' ends in a point, and the enemies' in a fork. */
function Belt({ model: { body, side } }: Dressed) {
  const { waist, trunk, girth } = body
  const width = 3 + 4.5 * girth
  const top = -trunk * 0.2 - width / 2
  const belt = `M${-waist - 2} ${top}q${waist + 2} 3 ${2 * waist + 4.4} 0v${width}q${-waist - 2} 3 ${-2 * waist - 4.4} 0Z`
  const end = side === 'heroes' ? 'l-1 9l-8-5' : 'l1 9l-5.5-7l-5.5 4l1-3'
  return (
    <>
      {side && (
        <Cel d={`M${waist * 0.2} ${top + 3}h8l5 ${body.leg * 0.5}${end}Z`} fill={SIDE_COLOURS[side]} shade="side" />
      )}
      <Cel d={belt} fill={side ? SIDE_COLOURS[side] : '#3d2819'} shade="side" />
      <Cel fine d={`M${waist * 0.25} ${top + 0.8}h7v${width + 1}h-7Z`} fill={side ? LEATHER : GOLD} />
      <path d={`M${waist * 0.25 + 2} ${top + 2.8}h3v${width - 3}h-3Z`} fill={side ? GOLD : LEATHER} />
    </>
  )
}

/** What lies over the shoulders. */
export function Mantle({ model: { body, look, colours } }: Dressed) {
  const at = gridOf(body)
  if (look.cloak === 'fur' || look.headgear === 'wolfskin') {
    const fur = look.headgear === 'wolfskin' ? WOLF : '#e2d6bd'
    const pelt = [
      at(-1.2, 0.8),
      at(-0.95, 1.03),
      at(-0.3, 1.1),
      at(0.14, 0.95),
      at(0.5, 1.05),
      at(1.06, 0.88),
      at(0.78, 0.77),
      at(0.14, 0.8),
      at(-0.5, 0.73),
    ]
    return (
      <>
        <Cel d={shaggy(pelt)} fill={fur} shade="round" />
        <Line
          d={times(6, (tuft) => `M${at(-0.85 + tuft * 0.32, 0.92 - (tuft % 2) * 0.05)}l-1.5 5`).join('')}
          colour={darker(fur, 0.45)}
          width={0.8}
        />
      </>
    )
  }
  if (look.cloak === 'none') return null
  const collar = `M${at(-1.12, 0.84)}Q${at(-0.9, 1.07)} ${at(-0.34, 1.09)}Q${at(0.16, 0.96)} ${at(0.56, 1.05)}L${at(0.9, 0.9)}Q${at(0.3, 0.7)} ${at(-1.12, 0.84)}Z`
  return (
    <>
      <Cel d={collar} fill={colours.trim} shade="round" />
      <Line d={`M${at(-0.76, 0.94)}Q${at(0, 0.82)} ${at(0.56, 0.92)}`} colour={darker(colours.trim)} />
      {look.cloak !== 'scarf' && <Cel fine d={oval(...at(0.46, 0.88), 3.2)} fill={GOLD} />}
    </>
  )
}

/** How far a cloak hangs from the shoulder. */
export function cloakLength({ body, look }: Model): number {
  return body.trunk + body.leg * (look.cloak === 'short' ? 0.6 : 1.6)
}

/** It hangs from the back of the shoulder, and a frame skews it in the wind. */
export function Cloak({ model }: Dressed) {
  const { look, colours, body } = model
  if (look.cloak === 'none' || look.cloak === 'cape') return null
  if (look.cloak === 'scarf') {
    return (
      <Joint name="scarf">
        <Cel d="M0 0C-12 0-22 16-42 13L-37 18L-42 24C-20 25-12 8 0 6Z" fill={darker(colours.trim, 0.2)} />
        <Cel d="M0-3C-16-14-28 2-52-12L-46-3L-55 1C-32 10-18-3 0 5Z" fill={colours.trim} />
      </Joint>
    )
  }
  const at = (x: number, down: number) => point(x, down * cloakLength(model))
  const inner = body.shoulders * 1.3
  const hem = `Q${at(-17, 0.87)} ${at(-11, 0.97)}Q${at(-2, 0.9)} ${at(7, 1)}Q${at(inner * 0.7, 0.93)} ${at(inner + 8, 0.96)}`
  const folds = `M${at(3, 0.08)}Q${at(0, 0.55)} ${at(-11, 0.97)}L${at(-4, 0.94)}Q${at(3, 0.6)} ${at(3, 0.08)}M${at(7, 0.1)}Q${at(11, 0.6)} ${at(7, 1)}Q${at(inner * 0.7, 0.93)} ${at(inner + 8, 0.96)}L${inner} 0Z`
  return (
    <Joint name="cloak">
      <Cel d={`M${inner}-4Q2-10-2 2C${at(-6, 0.3)} ${at(-10, 0.55)} ${at(-25, 0.88)}${hem}Z`} fill={colours.trim} />
      <path d={folds} fill={darker(colours.trim, 0.36)} />
    </Joint>
  )
}

export function Quiver({ model: { body } }: Dressed) {
  return (
    <g transform={`translate(${-body.shoulders - 3} ${-body.trunk * 0.6})rotate(-20)`}>
      <Line d="M-4-20V-38M0-20V-38M4-20V-38" colour={BONE} />
      <Cel fine d={times(3, (arrow) => `M${arrow * 4 - 4}-32l-2.4-3v-9l2.4 2l2.4-2v9Z`).join('')} fill={BLOOD} />
      <Cel d="M-7-24H7L5 26H-5Z" fill={LEATHER} shade="side" />
    </g>
  )
}

/** It is stretched between the legs, so each frame gives its outline. */
export function Skirt({ model: { look, colours, cut } }: Dressed) {
  const mail = useMail()
  const isMailed = look.armour === 'mail' && cut.skirt < 1
  const fill = isMailed ? STEEL : look.clothing === 'bare' ? '#75593d' : colours.cloth
  const trim = isMailed ? GOLD : colours.trim
  return (
    <>
      <Bending name="skirt" fill={fill} {...OUTLINED} />
      {isMailed && <Bending name="skirt" fill={mail} />}
      <Bending name="folds" fill={INK} fillOpacity={0.24} />
      {!cut.ragged && (
        <g fill="none" strokeLinecap="butt">
          <Bending name="hem" stroke={trim} strokeWidth={5.4} />
          <Bending
            name="hem"
            stroke={look.trim === 'white' || trim === GOLD ? LEATHER : BONE}
            strokeWidth={1.7}
            strokeDasharray="2 3"
          />
        </g>
      )}
    </>
  )
}
