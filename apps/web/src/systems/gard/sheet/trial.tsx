import type { Gear } from '@holmgang/rules'
import { use, useMemo } from 'react'
import type { Stock } from '../../../contract/stock'
import { FightLab } from '../../../lab/fight/fight-lab'
import { loadWords, t } from '../../../lab/words'
import '../../../lab/lab.css'

/** It is here and not with the armoury, which shares a layer with the lab and so cannot import it. */
export default function Trial({ item, stock }: { item: Gear; stock: Stock }) {
  use(loadWords())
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
