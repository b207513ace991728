import { between, oval, point, times } from '../geometry'
import { BONE, BRIGHT, darker, GOLD, LEATHER, lighter, mix, STEEL } from '../look/colours'
import type { Model } from '../model'
import { Cel, Joint, Line } from '../paint'

// A bone hangs straight down from its joint. Widths are from its middle.

/** It is open at the top, so that no ink line crosses the knee or the elbow. */
export function lowerBone(length: number, top: number, belly: number, end: number): string {
  const bulge = 2 * belly - (top + end) / 2
  return `M${top} 0Q${bulge} ${length * 0.38} ${end} ${length}A${end} ${end} 0 0 1 ${-end} ${length}Q${-bulge} ${length * 0.38} ${-top} 0`
}

export function upperBone(length: number, top: number, belly: number, end: number): string {
  return `${lowerBone(length, top, belly, end)}A${top} ${top} 0 0 1 ${top} 0Z`
}

/** A cuff, a boot or the like, between two heights. */
function tube(from: number, to: number, top: number, end: number): string {
  const middle = between(from, to, 0.4)
  return `M${point(top, from)}Q${point(top * 1.04, middle)} ${point(end, to)}H${-end}Q${point(-top * 1.04, middle)} ${point(-top, from)}Z`
}

const WRAPS = '#cdbb93'
const BOOT = '#6e4a30'

export function Leg({ model: { body, look, colours, cut }, name }: { model: Model; name: 'front' | 'back' }) {
  const { leg, stride } = body
  const isBarefoot = ['goblin', 'troll', 'halfTroll'].includes(look.folk) && cut.sleeves === 'none'
  const isBaggy = look.clothing === 'bare' && !isBarefoot
  const isPlated = look.armour === 'plate'
  const hose = isBarefoot ? colours.skin : isBaggy ? colours.cloth : mix('#4f4846', colours.cloth, 0.14)
  const shin = isPlated ? STEEL : cut.boots ? BOOT : WRAPS
  const windings = times(5, (turn) => {
    const width = between(7, 4.7, turn / 4) * stride
    const slant = turn % 2 ? 2 : -2
    return `M${point(-width, leg * (0.3 + turn * 0.15) - slant)}l${point(2 * width, 2 * slant)}`
  })
  return (
    <>
      <Joint name={`${name}Thigh`}>
        <Cel d={upperBone(leg, 11 * stride, (isBaggy ? 13 : 10.6) * stride, 7.2 * stride)} fill={hose} shade="side" />
      </Joint>
      <Joint name={`${name}Shin`}>
        {isBarefoot && !isPlated ? (
          <Cel d={lowerBone(leg, 7.2 * stride, 7.2 * stride, 4.4 * stride)} fill={hose} shade="side" />
        ) : (
          <>
            <Cel d={lowerBone(leg * 0.5, 7.2 * stride, 7 * stride, 5 * stride)} fill={hose} />
            <Cel d={tube(leg * 0.2, leg, 7.7 * stride, 4.8 * stride)} fill={shin} shade="side" />
            {shin === WRAPS && <Line d={windings.join('')} colour={darker(WRAPS, 0.5)} width={0.9} />}
            {shin === BOOT && (
              <Cel fine d={tube(leg * 0.17, leg * 0.3, 8.2 * stride, 8 * stride)} fill={lighter(BOOT, 0.2)} />
            )}
            {isPlated && <Cel d={oval(stride, 1, 7.6 * stride)} fill={STEEL} shade="round" />}
          </>
        )}
      </Joint>
      <Joint name={`${name}Foot`}>
        <Cel
          d="M-5-3H4.8Q6 1 12 3Q19 4 19.5 8H-6.4Q-7 3-5-3Z"
          fill={isPlated ? darker(STEEL, 0.15) : isBarefoot ? hose : LEATHER}
        />
      </Joint>
    </>
  )
}

export function Arm({ model, name }: { model: Model; name: 'near' | 'far' }) {
  const { body, look, colours, cut } = model
  const { arm, girth } = body
  const lit = (colour: string) => (name === 'far' ? darker(colour, 0.14) : colour)
  const isPlated = look.armour === 'plate'
  const isMailed = look.armour === 'mail'
  const isCovered = cut.sleeves === 'long' || cut.sleeves === 'wide'
  const fill = lit(isPlated ? STEEL : isCovered ? colours.cloth : colours.skin)
  const across = (share: number) => `M${point(-6 * girth, arm * share)}h${12 * girth}`
  return (
    <>
      <Joint name={`${name}Arm`}>
        <Cel d={upperBone(arm, 6.8 * girth, 7 * girth, 4.9 * girth)} fill={fill} shade="side" />
        {look.marks === 'tattoo' && !isCovered && !isPlated && (
          <Line d={across(0.5) + across(0.64)} colour="#3f6c9e" width={2} />
        )}
        {!isPlated && (cut.sleeves === 'short' || isMailed) && (
          <>
            <Cel
              d={`M${7.6 * girth} ${arm * 0.66}H${-7.6 * girth}V0a${7.6 * girth} ${7.6 * girth} 0 0 1 ${15.2 * girth} 0Z`}
              fill={lit(isMailed ? STEEL : colours.cloth)}
              mail={isMailed}
              shade="side"
            />
            <path
              d={tube(arm * 0.56, arm * 0.66, 7.6 * girth, 7.6 * girth)}
              fill={lit(isMailed ? GOLD : colours.trim)}
            />
          </>
        )}
        {name === 'near' && <Pauldron model={model} />}
      </Joint>
      <Joint name={`${name}Forearm`}>
        <Cel d={lowerBone(arm * 0.86, 4.9 * girth, 5.5 * girth, 3.5 * girth)} fill={fill} shade="side" />
        {cut.sleeves === 'wide' ? (
          <>
            <Cel d={tube(arm * 0.1, arm * 0.8, 5.4 * girth, 10 * girth)} fill={lit(colours.cloth)} shade="side" />
            <Cel fine d={tube(arm * 0.72, arm * 0.82, 9.6 * girth, 10.2 * girth)} fill={colours.trim} />
          </>
        ) : (
          <Cel
            d={tube(arm * 0.42, arm * 0.86, 5.9 * girth, 4.3 * girth)}
            fill={lit(isPlated ? STEEL : cut.ragged && cut.boots ? WRAPS : LEATHER)}
          />
        )}
      </Joint>
    </>
  )
}

function Pauldron({ model: { look, body } }: { model: Model }) {
  const isScrap = look.armour === 'scrap'
  if (!isScrap && look.armour !== 'plate') return null
  return (
    <g transform={`scale(${body.girth})`}>
      {isScrap && <Cel d="M-9-5L-15-15L-4-9ZM-3-9L-2-20L3-9Z" fill={BRIGHT} />}
      <Cel d="M-11 8C-13-14 12-14 11 7Q0 4-11 8Z" fill={isScrap ? '#4c4e53' : STEEL} shade="round" />
      <Line d="M-10 6.4Q0 2.6 10 5.6" colour={isScrap ? '#85878a' : GOLD} width={2} />
    </g>
  )
}

/** A fist about a grip that runs along the x axis. */
export function Hand({ model: { look, colours, shape }, name }: { model: Model; name: 'near' | 'far' }) {
  const glove = look.armour === 'plate' ? darker(STEEL, 0.15) : look.armour === 'mail' ? '#7a5638' : colours.skin
  return (
    <Joint name={`${name}Hand`}>
      {shape === 'claws' && <Cel fine d="M-5 3l1 11l2.6-11l1.8 12l2-12l2.6 10l.6-10z" fill={BONE} />}
      <Cel d="M-5-3Q-5-5-2.5-5H3Q5.4-5 5.4-2.4V2.6Q5.4 5 3 5H-2.5Q-5 5-5 3Z" fill={glove} fine />
      <Line d="M-2.3 1V5M.3 1V5M2.9 1V5" colour={darker(glove, 0.55)} width={0.6} />
      {shape === 'knuckles' && <Cel fine d="M-6 3.4H6.4V7l-2 2l-2-2l-2.2 2l-2-2l-2.2 2l-2-2z" fill={GOLD} />}
    </Joint>
  )
}
