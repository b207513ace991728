import { pairLabel, presentOf } from '../../story/chapters'
import { type Entry, entriesOf, isBareHeading } from '../../story/entries'
import { systemTitle } from '../../systems/registry'
import { dateOf } from '../../words/formats'
import { plain, quoted, strong, table } from './markdown'
import type { Reel } from './reel'
import { standingsOf } from './standings'
import { billOf, titleOf, verdictOf } from './titles'
import { t } from './words'

/** The fight as a story in Markdown, in the viewer's language and as the viewer may know it. */
export function chronicleOf(reel: Reel): string {
  const { name, number, system, openedAt, earlier, later } = reel.replay
  const bill = billOf(reel)
  const lines = reel.stops.flatMap((stop) => stop.lines)
  // A replay has left out what was undone.
  const entries = entriesOf(lines, new Set(), presentOf(reel.screens, reel.last.scene)).filter(
    (entry) => !isBareHeading(entry),
  )
  const blocks = [
    `# ${plain(titleOf(bill))}`,
    plain([name, t('fight', { number }), systemTitle(system), dateOf(openedAt)].join(' · ')),
    ...(earlier || later ? [plain(t('chronicle.part'))] : []),
    ...entries.flatMap((entry, at) => [headingOf(entry, entries[at - 1]), ...paragraphsOf(reel, entry)]),
    `## ${plain(t('summary.title'))}`,
    strong(`${verdictOf(bill)}.`),
    ...summaryText(reel),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

function headingOf({ heading }: Entry, before: Entry | undefined): string {
  const title = heading ?? (before ? undefined : t('chronicle.opening'))
  return title && title !== before?.heading ? `## ${plain(title)}` : ''
}

/** An exchange is a paragraph, and someone's own words stand after it. */
function paragraphsOf({ last, cast }: Reel, { lines }: Entry): string[] {
  const nameOf = (id: string) => last.roster[id]?.name ?? '?'
  const sentences = lines.flatMap((line, at) => {
    const label = cast.length > 2 && at === 0 ? pairLabel(line, nameOf) : undefined
    return [plain(`${label ?? ''}${line.reason}`), strong(line.result)]
  })
  return [sentences.filter(Boolean).join(' '), ...lines.flatMap(({ quote }) => (quote ? quoted(quote) : []))]
}

function summaryText(reel: Reel): string[] {
  const { rows, countTitles, aboutLuck } = standingsOf(reel)
  const hasChoices = rows.some(({ played }) => played.length > 0)
  const head = [t('summary.fighter'), ...countTitles, ...(hasChoices ? [t('summary.played')] : []), t('summary.luck')]
  const body = rows.map(({ fighter: { name }, fate, counts, played, luck, rolls }) => [
    fate ? `${name} (${fate})` : name,
    ...counts.map(String),
    ...(hasChoices ? [played.join(', ')] : []),
    [t(`luck.${luck}`), rolls].filter(Boolean).join(': '),
  ])
  return [table([head, ...body]), plain(aboutLuck)]
}
