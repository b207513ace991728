import type { Gear } from '@holmgang/rules'
import { useMemo } from 'react'
import type { Stock } from '../contract/stock'
import { FightLab } from './fight/fight-lab'
import { t } from './words'
import './lab.css'

/** The lab, on a duel between one who has an item and one who has not. */
export default function GearTrial({ item, stock }: { item: Gear; stock: Stock }) {
  const duel = useMemo(() => {
    const { gear, schemas } = stock.system
    const fighters = (gear?.trialOf(item) ?? []).map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
    return { encounter: { settings: schemas.settings.parse({}), fighters }, reserve: [], styles: {} }
  }, [item, stock])
  return (
    <div className="stack lab">
      <FightLab stock={stock} {...duel} />
      <p className="muted lab-note">{t('caveat')}</p>
    </div>
  )
}
