import { fateText } from '../../ui/fighter/standing'
import { language } from '../../words/language'
import type { Reel } from './reel'
import { luckOf, meanOf, type Score, scoresOf } from './score'
import { t } from './words'

const decimal = (number: number) => number.toLocaleString(language, { maximumFractionDigits: 1 })

/** What each fighter did, in the viewer's words. The summary and the chronicle both show it. */
export function standingsOf({ stops, cast, tally, screens }: Reel) {
  const events = stops.flatMap(({ passage }) => passage?.events ?? [])
  const scores = scoresOf(
    cast.map(({ id }) => id),
    events.flatMap(tally.deedsIn),
  )
  const hasDamage = [...scores.values()].some(({ damage }) => damage !== undefined)
  const rows = cast.map((fighter) => {
    const { hits, taken, damage = 0, played, faces } = scores.get(fighter.id) as Score
    const luck = luckOf(faces, tally.die, screens.rolls)
    return {
      fighter,
      fate: fateText(fighter.status ?? 'standing'),
      counts: [hits, ...(hasDamage ? [damage] : []), taken],
      played: [...played]
        .sort(([, one], [, other]) => other - one)
        .map(([choice, times]) => t('summary.times', { choice, times })),
      luck,
      rolls: faces.length > 0 ? t('summary.rolls', { count: faces.length, mean: decimal(meanOf(faces)) }) : undefined,
    }
  })
  return {
    rows,
    countTitles: [t('summary.hits'), ...(hasDamage ? [t('summary.damage')] : []), t('summary.taken')],
    aboutLuck: t(`summary.${screens.rolls}`, { sides: tally.die, mean: decimal((tally.die + 1) / 2) }),
  }
}
