import { useEffect, useState } from 'react'
import { useParams } from 'wouter'
import { useScreens } from '../contract/screens'
import { Options } from '../ui/forms/options'
import { Loading } from '../ui/notice'
import { FightLab } from './fight/fight-lab'
import { type Specimen, type Subject, specimenOf } from './specimen'
import { WeaponLab } from './weapons/weapon-lab'
import { t } from './words'
import './lab.css'

export { loadWords } from './words'

const VIEWS = ['fight', 'weapons'] as const

export default function Lab(props: { subject: Subject }) {
  const { loadStock } = useScreens()
  const { table } = useParams<{ table: string }>()
  const [subject] = useState(props.subject)
  const [specimen, setSpecimen] = useState<Specimen | 'missing'>()
  const [view, setView] = useState<(typeof VIEWS)[number]>('fight')

  useEffect(() => {
    loadStock()
      .then((stock) => specimenOf(subject, stock, table))
      .catch(() => undefined)
      .then((found) => setSpecimen(found ?? 'missing'))
  }, [loadStock, subject, table])

  if (!specimen) return <Loading />
  if (specimen === 'missing') return <p role="alert">{t('missing')}</p>
  const { armoury } = specimen.stock.system
  return (
    <div className="stack lab">
      {armoury && (
        <Options
          hideLabel
          label={t('view.title')}
          options={VIEWS}
          value={view}
          titleOf={(each) => t(`view.${each}`)}
          onChange={setView}
        />
      )}
      {armoury && view === 'weapons' ? <WeaponLab {...specimen} armoury={armoury} /> : <FightLab {...specimen} />}
      <p className="muted lab-note">{t('caveat')}</p>
    </div>
  )
}
