import { describeRoll } from '@holmgang/dice'
import { type AnyVoice, diceText, type Line, pointsText, signed } from '../../engine/words'
import type { MeleeRedacted } from '../events'
import { type Modifier, natural, rollOf, type SeenTotal } from '../total'

export function tellOfMelee(event: MeleeRedacted, { t, nameOf }: AnyVoice): Line {
  if (event.type === 'settled') {
    const changes = Object.entries(event.settings).map(
      ([name, option]) => `${t(`setting.${name}.title`)}: ${t(`setting.${name}.${option}`)}.`,
    )
    return { reason: t('melee.settled'), result: changes.join(' ') }
  }
  const name = nameOf(event.fighter)
  const about = [event.fighter]
  switch (event.type) {
    case 'fell':
      return { about, reason: t(`melee.fell.${event.status}`, { name }), exchange: 'follows', weight: 'fall' }
    case 'declared':
      return { about, reason: t('melee.declared'), result: t(`melee.fell.${event.status}`, { name }), weight: 'fall' }
    case 'adjusted': {
      const { from, to } = event
      const text = (points: number | undefined) => (points === undefined ? '?' : pointsText(t, points))
      const values = { name, track: t(`track.${event.track}`).toLowerCase(), from: text(from), to: text(to) }
      return { about, reason: t(to === undefined ? 'melee.adjustedVeiled' : 'melee.adjusted', values) }
    }
    case 'modified': {
      const modifier = event.modifier && modifierText(t, event.modifier)
      return { about, reason: modifier ? t('melee.modified', { name, modifier }) : t('melee.modifiedVeiled', { name }) }
    }
    default:
      return { about, reason: t(`melee.${event.type}`, { name }) }
  }
}

export function modifierText(t: AnyVoice['t'], { label, value, on }: Modifier): string {
  const worded = t(value < 0 ? 'melee.hinders' : 'melee.helps', { amount: Math.abs(value) })
  const text = t('melee.modifier', { value: worded, scope: t(`melee.scope.${on}`) })
  return label ? `${text} (${label})` : text
}

/** `Ragna (1d20): [20] +7 armour class = 27`. A veiled fighter's terms are question marks. */
export function explain({ t, nameOf }: AnyVoice, total: SeenTotal): string {
  const added = total.terms
    ? Object.entries(total.terms).map(([term, value]) => `${signed(value)} ${t(`term.${term}`)}`)
    : ['+ ?']
  return t('melee.sum', {
    name: nameOf(total.fighter),
    dice: diceText(t, total.dice),
    terms: [describeRoll(rollOf(total)), ...added].join(' '),
    total: total.total ?? '?',
  })
}

/**
 * The key of a sentence about a roll, by the totals that can be seen. A veiled fighter's die is no total,
 * and a sentence that set it beside one would seem to say that the lower number had won.
 */
export function sightOf(own: SeenTotal, against?: Pick<SeenTotal, 'total'>): 'both' | 'own' | 'veiled' {
  if (own.total === undefined) return 'veiled'
  return against?.total === undefined ? 'own' : 'both'
}

/** The die that a line shows for a roll. */
export function dieOf(total: Pick<SeenTotal, 'fighter' | 'faces'>, failed: boolean): NonNullable<Line['dice']>[number] {
  return { fighter: total.fighter, face: natural(total), failed }
}
