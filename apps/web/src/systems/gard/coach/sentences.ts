import { weaponWord } from '@holmgang/rules/gard'
import type { Choice, Habit, Mistake, Reason, ReviewedRound } from '@holmgang/rules/gard/coach'
import { percentOf } from '../../../words/formats'
import { language } from '../../../words/language'
import { t as gard } from '../words'
import { t } from './words'

const signed = new Intl.NumberFormat(language, { signDisplay: 'exceptZero', maximumFractionDigits: 0 }).format

/** A change in a chance, in hundredths. */
export const pointsOf = (change: number) => signed(100 * change).replace('-', '−')

export function pointsText(change: number): string {
  return t('points', { points: pointsOf(change), count: Math.round(Math.abs(100 * change)) })
}

export function momentText(reviewed: ReviewedRound | undefined): string {
  const { bout = 0, round = 0 } = reviewed ?? {}
  return t(bout ? 'boutAndRound' : 'round', { bout, round })
}

/** What was done and what was better, and then why. */
export function mistakeText({ made, better, reason }: Mistake, foe: string): [what: string, why: string] {
  const hasOtherWeapon = 'weapon' in made && 'weapon' in better && made.weapon !== better.weapon
  function choiceText(choice: Choice): string {
    if (!('card' in choice)) return gard(`choice.${'action' in choice ? choice.action : choice.reaction}`)
    const card = gard(`card.${choice.card}`)
    return hasOtherWeapon ? t('mistakes.withWeapon', { card, weapon: weaponWord(gard, choice.weapon) }) : card
  }
  return [t('mistakes.what', { made: choiceText(made), better: choiceText(better) }), reasonText(reason, foe)]
}

function reasonText(reason: Reason, name: string): string {
  const key = `why.${reason.is}` as const
  switch (reason.is) {
    case 'read':
    case 'reading':
      return t(key, { name, card: gard(`card.${reason.card}`), chance: percentOf(reason.chance) })
    case 'leading':
    case 'led':
    case 'refill':
      return t(key, { name, made: percentOf(reason.made), better: percentOf(reason.better) })
    case 'distance':
      return t(key, { made: gard(`rung.${reason.made}`), better: gard(`rung.${reason.better}`) })
    default:
      return t(key, { name, ...reason })
  }
}

export function habitText({ kind, card, times, outOf }: Habit, name: string): string {
  const share = t(times === outOf ? 'habits.always' : 'habits.often', { times, outOf })
  return t(`habits.${kind}`, { name, share, played: card ? t(`habits.played.${card}`) : '' })
}
