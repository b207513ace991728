import type { Named } from '@holmgang/rules'
import type { Armoury } from '@holmgang/rules/engine'
import { armsOf, type Scores, standingsOf, type Verdict, verdictOn } from '@holmgang/rules/lab'
import { useMemo, useState } from 'react'
import { useScreens } from '../../contract/screens'
import { language, listed } from '../../words/language'
import { CountSelect, RunBar, StyleSelect } from '../controls'
import type { Specimen } from '../specimen'
import { useRun } from '../use-run'
import { t } from '../words'
import { HeadToHead } from './head-to-head'
import { Prices } from './prices'
import './weapons.css'

const COUNTS = [30, 100, 300, 1000]

/** Is any weapon the best? */
export function WeaponLab({ stock, encounter, reserve, armoury }: Specimen & { armoury: Armoury<Named> }) {
  const { system } = stock
  const { gearTitle } = useScreens()
  const [fights, setFights] = useState(100)
  const [style, setStyle] = useState(system.styles[0] as string)
  const trial = useMemo(() => {
    const sheets = [...encounter.fighters, ...reserve].map(({ sheet }) => sheet)
    return { settings: encounter.settings, arms: armsOf(armoury, sheets).map((arm) => ({ ...arm, style })), fights }
  }, [armoury, encounter, reserve, style, fights])
  const run = useRun<Scores>(stock, trial)

  const titled = trial.arms.map(({ price, sheet }) => ({
    name: gearTitle((system.named?.(sheet, language) ?? sheet).name),
    price,
  }))
  const standings = run.progress && standingsOf(titled, run.progress.result)
  return (
    <>
      <RunBar run={run}>
        <CountSelect label={t('weapons.duels')} counts={COUNTS} value={fights} onChange={setFights} />
        <StyleSelect label={t('style')} styles={[style]} onChange={setStyle} />
      </RunBar>
      <section className="firelit lab-banner" aria-label={t('verdict.title')}>
        <Judgement verdict={standings && verdictOn(standings)} among={titled.length} />
      </section>
      {standings && <Prices standings={standings} />}
      {standings && <HeadToHead standings={standings} />}
      <p className="muted lab-note">{t('weapons.method')}</p>
    </>
  )
}

function Judgement({ verdict, among }: { verdict: Verdict | undefined; among: number }) {
  const { best, unbeaten = [] } = verdict ?? {}
  const isOpen = !verdict || unbeaten.length === among
  const kind = isOpen ? 'open' : best !== undefined ? 'best' : unbeaten.length === 0 ? 'none' : 'shared'
  return (
    <>
      <h3 className="name verdict">{t(`verdict.${kind}`, { name: best ?? '' })}</h3>
      <p>{t(`verdict.${kind}Why`, { names: listed(unbeaten) })}</p>
    </>
  )
}
