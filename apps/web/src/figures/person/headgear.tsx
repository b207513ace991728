import type { WholeLook } from '@holmgang/rules/engine'
import { oval, shaggy } from '../geometry'
import { BONE, BRIGHT, type Colours, darker, GOLD, INK, LEATHER, lighter, STEEL, WOLF } from '../look/colours'
import { Band, Cel, Line } from '../paint'

interface HeadgearProps {
  style: WholeLook['headgear']
  colours: Colours
}

const FELT = '#8b7550'
const HOOD_OPENING = 'M14-9.6Q3.4-12-2-4.4C-5 3-4 12 3.4 17'
const PELT = shaggy([
  [-6, -16],
  [4, 0],
  [-4, 20],
  [-26, 24],
  [-20, -4],
])

export function HeadgearBehind({ style, colours }: HeadgearProps) {
  if (style === 'helm') return <Cel mail d="M-12-6L-16 12Q-9 16-2 13L-2-6Z" fill={STEEL} />
  if (style === 'wolfskin') return <Cel d={PELT} fill={WOLF} shade="round" />
  return (
    (style === 'hood' || style === 'cowl') && <Cel d="M8-12L-10-14L-14 14L8 16Z" fill={darker(colours.cloth, 0.6)} />
  )
}

export function Headgear({ style, colours: { cloth, trim } }: HeadgearProps) {
  switch (style) {
    case 'none':
      return null
    case 'circlet':
      return <Band d="M11.4-9Q0-12-12.8-6" colour={GOLD} width={1.9} />
    case 'helm':
      return (
        <>
          <Cel d="M-13-6C-13-17-6-24 0-30C7-24 12.5-17 12.5-7Z" fill={STEEL} shade="side" />
          <Line d="M4-22Q8.6-16 9-11" colour={BRIGHT} width={1.6} />
          <Line d="M0-28V-8" colour={darker(GOLD, 0.2)} width={2} />
          <Cel fine d="M-13.5-9L13-10L13.4-6L15 2L12.4 2.4L10.4-5.8L-13.5-4.6Z" fill={GOLD} />
        </>
      )
    case 'cap':
      return (
        <>
          <Cel d="M-4-19L-1-27L3-19Z" fill={GOLD} />
          <Cel d="M-13-6C-14-24 13-25 12.5-7ZM-12-6L-14 8L-5 9L-2-6Z" fill={STEEL} shade="side" />
          <Line d="M4-17Q8-14 9-11" colour={BRIGHT} width={1.5} />
          <Cel d="M-14-10L13.5-11V-6L-14-4.5Z" fill={GOLD} />
          <Line d="M-10-7.4h0m5-.2h0m5-.2h0m5-.2h0m5-.2h0" colour={LEATHER} width={1.6} />
        </>
      )
    case 'greatHelm':
      return (
        <>
          <Cel d="M0-19C-2-34-18-36-30-22Q-23-24-21-21Q-28-16-29-8Q-16-22-4-17Z" fill={trim} shade="round" />
          <Cel d="M-14 16L-14-9Q-13-20 0-20Q12-20 14-9L17 3L14 18Q0 21-14 16Z" fill={STEEL} shade="side" />
          <Line d="M-13-7.4L14-8.4M13.4-8L15.6 3L13 17" colour={GOLD} width={2.2} />
          <Line d="M2-3L13-3.4" colour={INK} width={2.8} />
          <Line d="M5 6v4m3.4-4v4m3.2-4v4" colour={INK} width={1.1} />
          <Line d="M3-17Q9-16 10.6-12" colour={BRIGHT} width={1.6} />
        </>
      )
    case 'wolfskin':
      return (
        <>
          <Cel d="M-1-19L1-31L7-18Z" fill={darker(WOLF)} />
          <Cel fine d="M12-8l1.5 4.5l2-4.5ZM18-8.5l1.5 4.5l2-5Z" fill={BONE} />
          <Cel
            d="M-16 4C-19-8-16-16-12-19L-11-33L-2-22Q6-23 11-18L24-15Q27-12 23-8.5L4-7.5L-2-3L-4 7L-8 3L-11 10Z"
            fill={WOLF}
            shade="round"
          />
          <path d="M5-7.8L10-12L24.6-11.4L23-8.6Z" fill="#c9c6c0" />
          <path d={`M-9.5-28L-5-21L-10-19Z${oval(24, -13.5, 2.3)}`} fill={INK} />
          <Cel fine d="M4-17.5L10.5-15.5L6-14Z" fill="#f2b450" />
        </>
      )
    case 'hood':
      return (
        <>
          <Cel
            d="M15-9C11-20-2-23-11-18L-27-15Q-19-10-17-4C-18 6-16 12-12 18L5 18C-3 12-4 3-1-4Q4-11 15-9Z"
            fill={cloth}
            shade="round"
          />
          <Line d={HOOD_OPENING} colour={lighter(cloth, 0.3)} width={1.6} />
        </>
      )
    case 'cowl':
      return (
        <>
          <Cel
            d="M15-9C12-20 2-27-8-33Q-17-38-25-30Q-17-29-16-20C-20-4-18 10-13 18L5 18C-3 12-4 3-1-4Q4-11 15-9Z"
            fill={cloth}
            shade="round"
          />
          <Line d={HOOD_OPENING} colour={trim} width={1.9} />
        </>
      )
    case 'hat':
      return (
        <>
          <Cel d="M-14-10Q-13-24-4-26Q9-28 13-12Z" fill={FELT} shade="side" />
          <path d="M-13-16L11.4-18L13-11H-14Z" fill={darker(trim, 0.15)} />
          <Cel d="M-33 7Q-24-11-8-13.5Q16-18 33-4L24-5.5L22-8L19-6.5Q8-9-4-6.5Q-20-3-33 7Z" fill={FELT} />
        </>
      )
    case 'mask':
      return (
        <>
          <Line d="M-11-4L4-3M-8 6L4 7" colour={INK} width={2.6} />
          <Cel d="M1 2L13 1L17 8L13 16L3 15L-1 9Z" fill="#565a52" shade="round" />
          <Cel d="M15 6.2l7.7 4.8l-5.3 8.4l-7.7-4.8z" fill="#b5873e" />
          <Line d="M17.6 7.8l-5.3 8.4M20.2 9.4l-5.3 8.4" colour={INK} width={0.6} />
          <Cel d={oval(7, -3, 5.2)} fill="#8a8f93" />
          <path d={oval(7.4, -3, 3.4)} fill="#f29a3c" />
          <path d={oval(8.4, -4.2, 1)} fill={BONE} />
        </>
      )
  }
}
