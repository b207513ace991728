import { defaultsOf } from '@holmgang/rules/engine'
import type { Sheet } from '@holmgang/rules/veus'
import { distanceOf, pairsIn, SETTINGS } from '@holmgang/rules/veus'
import { veus } from '@holmgang/rules/veus/system'
import type { TermsProps } from '../../../contract/screens'
import { t } from '../words'
import { RangeOptions } from './range-options'

/** V4: the range at which each pair begins. */
export default function Terms({ fighters, terms, onChange }: TermsProps<Sheet>) {
  const started = veus.start({ settings: defaultsOf(SETTINGS), fighters, pairs: terms.pairs })
  if (!started.ok) return null
  const pairs = pairsIn(started.value).map((between) => ({ between, distance: distanceOf(started.value, between) }))
  const nameOf = (id: string) => started.value.fighters[id]?.sheet.name ?? ''
  return (
    <div className="row fields">
      {pairs.map(({ between, distance }, place) => (
        <RangeOptions
          key={between.join()}
          label={t('gm.begins', { name: nameOf(between[0]), other: nameOf(between[1]) })}
          value={distance}
          onChange={(to) => onChange({ ...terms, pairs: pairs.with(place, { between, distance: to }) })}
        />
      ))}
    </div>
  )
}
