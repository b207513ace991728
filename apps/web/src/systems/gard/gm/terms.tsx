import type { Entrant, Pairing, Side } from '@holmgang/rules'
import type { Sheet } from '@holmgang/rules/gard'
import {
  allPairs,
  broughtIn,
  DEFAULT_SETTINGS,
  ladderBetween,
  ladderInRing,
  type Rung,
  type Settings,
  start,
} from '@holmgang/rules/gard'
import { Trash2 } from 'lucide-react'
import type { TermsProps } from '../../../contract/screens'
import { Button, IconButton } from '../../../ui/button'
import { Select } from '../../../ui/forms/options'
import { t } from '../words'
import { GardSettings } from './settings'

/** The settings, and who starts against whom. The rules pair everyone until the GM adjusts it. */
export default function Terms({ fighters, terms, onChange }: TermsProps<Sheet>) {
  const settings = { ...DEFAULT_SETTINGS, ...(terms.settings as Partial<Settings>) }
  const started = start({ settings, fighters, pairs: terms.pairs })
  const pairs =
    terms.pairs ?? (started.ok ? allPairs(started.value).map(({ between, distance }) => ({ between, distance })) : [])
  const setPairs = (changed: readonly Pairing[] | undefined) => onChange({ settings, pairs: changed })
  const addPair = () =>
    setPairs([...pairs, { between: [idsOn('heroes', fighters)[0] ?? '', idsOn('enemies', fighters).at(-1) ?? ''] }])
  const canFight = start({ settings, fighters, pairs: [] }).ok

  return (
    <>
      <GardSettings
        settings={settings}
        onChange={(change) => onChange({ pairs: terms.pairs, settings: { ...settings, ...change } })}
      />
      {[...pairs.entries()].map(([place, pair]) => (
        <fieldset key={place} className="row" aria-label={t('terms.pair', { number: place + 1 })}>
          <PairFields
            pair={pair}
            fighters={fighters}
            inRing={settings.ring === 'on'}
            onChange={(changed) => setPairs(pairs.with(place, changed))}
          />
          <IconButton icon={Trash2} label={t('terms.remove')} onClick={() => setPairs(pairs.toSpliced(place, 1))} />
        </fieldset>
      ))}
      {fighters.length > 0 && !started.ok && (
        <p className="problem">{t(canFight ? 'terms.notOneAgainstRest' : 'terms.someoneIsOut')}</p>
      )}
      {fighters.length > 2 && (
        <div className="row">
          <Button onClick={addPair}>{t('terms.add')}</Button>
          {terms.pairs && <Button onClick={() => setPairs(undefined)}>{t('free.pairAll')}</Button>}
        </div>
      )}
    </>
  )
}

function idsOn(side: Side, fighters: readonly Entrant<Sheet>[]): string[] {
  return fighters.flatMap(({ id, sheet }) => (sheet.side === side ? id : []))
}

interface PairProps {
  pair: Pairing
  fighters: readonly Entrant<Sheet>[]
  inRing: boolean
  onChange(pair: Pairing): void
}

/** With another fighter in it, a pair's distance is left to the rules again. */
function PairFields({ pair: { between, distance = 'free' }, fighters, inRing, onChange }: PairProps) {
  const [hero, enemy] = between
  const sheetOf = (id: string) => fighters.find((fighter) => fighter.id === id)?.sheet
  const sheets = between.flatMap((id) => sheetOf(id) ?? [])
  const ladder = inRing ? ladderInRing(...sheets) : ladderBetween(...sheets.map(({ size }) => size))
  const pick = { hideLabel: true, titleOf: (id: string) => sheetOf(id)?.name ?? '' }
  return (
    <>
      <Select
        {...pick}
        label={t('terms.hero')}
        options={idsOn('heroes', fighters)}
        value={hero}
        onChange={(id) => onChange({ between: [id, enemy] })}
      />
      <span className="muted">{t('terms.against')}</span>
      <Select
        {...pick}
        label={t('terms.enemy')}
        options={idsOn('enemies', fighters)}
        value={enemy}
        onChange={(id) => onChange({ between: [hero, id] })}
      />
      {ladder.length > 0 && (
        <Select
          hideLabel
          label={t('terms.startAt')}
          options={ladder}
          value={broughtIn(distance as Rung, ladder)}
          titleOf={(rung) => t('free.from', { rung: t(`rung.${rung}`) })}
          onChange={(rung) => onChange({ between, distance: rung })}
        />
      )}
    </>
  )
}
