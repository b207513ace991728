import type { Opponent } from '@holmgang/protocol'
import type { ReactNode } from 'react'
import type { Described } from '../contract/screens'
import { Options, Select } from '../ui/forms/options'
import { useMatches } from './duellists'
import { t } from './words'

/** In seconds for each choice. */
const TIMERS = ['0', '10', '20', '60']

interface Terms {
  readonly terms: string
  readonly timer: number
}

interface TermsProps extends Terms {
  /** Only the preset, in a list. */
  compact?: boolean
  onChange(terms: Terms): void
  /** What shares a row with the clock. */
  children?: ReactNode
}

export const clockText = (timer: number) => (timer > 0 ? t('clock.seconds', { timer }) : t('clock.none'))

export function TermsFields({ terms, timer, compact, onChange, children }: TermsProps) {
  const presets = {
    label: t('terms'),
    among: useMatches().terms,
    value: terms,
    onChange: (picked: string) => onChange({ terms: picked, timer }),
  }
  if (compact) return <Select hideLabel {...presets} {...optionsOf(presets.among)} />
  return (
    <>
      <div className="paired-fields">
        {children}
        <Select
          hideLabel
          label={t('clock.title')}
          options={TIMERS}
          value={String(timer)}
          titleOf={(seconds) => clockText(Number(seconds))}
          onChange={(seconds) => onChange({ terms, timer: Number(seconds) })}
        />
      </div>
      <Explained {...presets} />
    </>
  )
}

interface OpponentProps {
  opponent: Opponent
  onChange(opponent: Opponent): void
  /** What shares a row with the opponent. */
  children?: ReactNode
}

export function OpponentFields({ opponent, onChange, children }: OpponentProps) {
  const { duellists, strengths } = useMatches()
  const { options, titleOf } = optionsOf(duellists)
  return (
    <>
      <div className="paired-fields">
        <Select
          hideLabel
          label={t('opponent')}
          options={options}
          value={opponent.duellist}
          titleOf={(id) => t('against', { name: titleOf(id) })}
          onChange={(duellist) => onChange({ ...opponent, duellist })}
        />
        {children}
      </div>
      <Explained
        label={t('strength')}
        among={strengths}
        value={opponent.strength}
        onChange={(strength) => onChange({ ...opponent, strength })}
      />
    </>
  )
}

function optionsOf<Id extends string>(among: readonly (Described & { readonly id: Id })[]) {
  return {
    options: among.map(({ id }): Id => id),
    titleOf: (id: string) => among.find((one) => one.id === id)?.title ?? id,
  }
}

interface ExplainedProps<Id> {
  label: string
  among: readonly (Described & { readonly id: Id })[]
  value: Id | undefined
  onChange(id: Id): void
}

/** One of a few, with a line on the one that is picked. */
export function Explained<Id extends string>({ among, ...options }: ExplainedProps<Id>) {
  return (
    <div className="explained">
      <Options hideLabel {...options} {...optionsOf(among)} />
      <small className="muted">{among.find(({ id }) => id === options.value)?.about}</small>
    </div>
  )
}
