import { type Chance, marginOf } from '@holmgang/rules/lab'
import { percentOf } from '../words/formats'
import { language } from '../words/language'

const fine = new Intl.NumberFormat(language, { style: 'percent', maximumSignificantDigits: 1 })
const nearlyAll = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 2 })
const points = new Intl.NumberFormat(language, { maximumSignificantDigits: 2 })

export const counted = new Intl.NumberFormat(language).format

/** What happened even once is never rounded to never, nor the other way round. */
export function percent(share: number): string {
  return (share < 0.01 ? fine.format : share > 0.99 ? nearlyAll.format : percentOf)(share)
}

export function margin(chance: Chance): string {
  return `± ${points.format(marginOf(chance) * 100)}`
}

/** A place along an SVG of any width. */
export const along = (share: number) => `${share * 100}%`
