import type { Gear } from '@holmgang/rules'
import { useMemo } from 'react'
import { useScreens } from '../contract/screens'
import type { Stock } from '../contract/stock'
import { FightLab } from './fight/fight-lab'
import { t } from './words'
import './lab.css'

export { loadWords } from './words'

/** The lab, on a duel between one who has an item and one who has not. */
export default function GearTrial({ item, stock }: { item: Gear; stock: Stock }) {
  const { gearTitle } = useScreens()
  const duel = useMemo(() => {
    const { gear, schemas } = stock.system
    // Each is named after what they carry.
    const sheets = (gear?.trialOf(item) ?? []).map((sheet) => ({ ...sheet, name: gearTitle(sheet.name) }))
    const fighters = sheets.map((sheet, at) => ({ id: `f${at + 1}`, sheet }))
    return { encounter: { settings: schemas.settings.parse({}), fighters }, reserve: [], styles: {} }
  }, [item, stock, gearTitle])
  return (
    <div className="stack lab">
      <FightLab stock={stock} {...duel} />
      <p className="muted lab-note">{t('caveat')}</p>
    </div>
  )
}
