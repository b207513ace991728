import type { Odds, OddsOf } from '@holmgang/rules/engine'
import { Fragment, useMemo } from 'react'
import type { OddsProps } from '../contract/screens'
import { useTable } from '../table/store'
import { mean, percent } from './figures'
import { t } from './words'
import './option.css'

export { loadWords } from './words'

const CHANCES = ['succeeds', 'hits', 'onShield', 'stops', 'wins'] as const
const MEANS = ['deals', 'takes', 'heals', 'rolls', 'dice'] as const

const BETWEEN = ' · '

const isChance = (name: string) => CHANCES.some((chance) => chance === name)

function figuresIn(odds: Odds) {
  return [...CHANCES, ...MEANS].flatMap((name) => {
    const [value, write] = [odds[name], isChance(name) ? percent : mean]
    return value === undefined ? [] : { name, figure: write(value) }
  })
}

function inWords(odds: Odds, room: 'lines' | 'line'): string {
  return figuresIn(odds)
    .map(({ name, figure }) => t(`${room}.${name}`, { figure }))
    .join(BETWEEN)
}

/** A line breaks between two figures, and not inside one. */
function unbroken(words: string) {
  return words.split(BETWEEN).map((part, at) => (
    <Fragment key={part}>
      {at > 0 && BETWEEN}
      <span>{part}</span>
    </Fragment>
  ))
}

/** A system's odds, inside the button of an option. */
export function OptionOdds<View>({ oddsOf, prompt, answer, room }: OddsProps & { oddsOf: OddsOf<View> }) {
  const scene = useTable((table) => table.view?.fight?.scene) as View
  // Each render brings a new answer, so it is remembered by what it says.
  const said = JSON.stringify(answer)
  const odds = useMemo(() => scene && oddsOf(scene, prompt, JSON.parse(said)), [oddsOf, scene, prompt, said])
  return odds ? <Figures odds={odds} room={room} /> : null
}

function Figures({ odds, room }: Pick<OddsProps, 'room'> & { odds: Odds }) {
  const words = inWords(odds, room === 'line' ? 'line' : 'lines')
  const countered = odds.countered && t('countered', { odds: inWords(odds.countered, 'line') })
  if (!words && !countered) return null
  if (room !== 'key') {
    return (
      <span className="odds" data-room={room}>
        {' '}
        <b>{unbroken(words)}</b> {countered && <small>{unbroken(countered)}</small>}
      </span>
    )
  }
  const whole = [words, countered].filter(Boolean).join('\n')
  const brief = figuresIn(odds).filter(({ name }) => name !== 'onShield')
  return (
    <>
      <span className="unseen">{whole}</span>
      {words && (
        <small className="odds" data-room={room} title={whole} aria-hidden>
          {brief.map(({ name, figure }) => (
            <span key={name}>{isChance(name) ? figure : t(`line.${name}`, { figure })}</span>
          ))}
        </small>
      )}
    </>
  )
}
