import { diff, patched, type TableView } from '@holmgang/protocol'
import type { FighterId, Named } from '@holmgang/rules'
import { useState } from 'react'
import { useScreens } from '../contract/screens'
import { InSystem } from '../systems/registry'
import { send } from '../table/store'
import { DialogButton } from '../ui/dialog'
import { t as app } from '../words'
import { FighterCard } from './fighter-card'
import { t } from './words'

export { loadWords } from './words'

/** A player's own fighters between fights. One who is in the aftermath has their card there. */
export default function OwnSheets({ view: { sheets = {}, roster, aftermath, phone } }: { view: TableView }) {
  const declined = Object.values(sheets).find(({ sheet }) => sheet.name === phone?.declined)?.sheet
  return (
    <>
      {Object.entries(sheets).map(([id, { system, ...condition }]) => {
        const { sheet } = condition
        const outfit = roster[id]?.outfit
        return (
          <InSystem key={id} id={system}>
            {outfit && !aftermath?.fighters[id] && <FighterCard condition={condition} outfit={outfit} />}
            <div className="row">
              <DialogButton title={app('menu.sheet', { name: sheet.name })}>
                {outfit && <FighterCard condition={condition} outfit={outfit} />}
                <Facts sheet={sheet} />
              </DialogButton>
              <DialogButton wide title={t('change.title', { name: sheet.name })}>
                {(close) => (
                  <Change
                    {...{ system, fighter: id, sheet }}
                    sent={phone?.proposal?.fighter === id ? phone.proposal.sheet : undefined}
                    onDone={close}
                  />
                )}
              </DialogButton>
            </div>
          </InSystem>
        )
      })}
      {phone?.proposal?.fighter && <p role="status">{t('change.sent', { name: phone.proposal.sheet.name })}</p>}
      {declined && <p role="status">{t('change.declined', { name: declined.name })}</p>}
    </>
  )
}

function Facts({ sheet }: { sheet: Named }) {
  const { SheetFacts } = useScreens()
  return <SheetFacts sheet={sheet} />
}

interface ChangeProps {
  system: string
  fighter: FighterId
  sheet: Named
  /** A change that the GM has yet to answer, which is what the player goes on from. */
  sent: Named | undefined
  onDone(): void
}

function Change({ system, fighter, sheet, sent, onDone }: ChangeProps) {
  const { SheetEditor } = useScreens()
  const [opened] = useState({ sheet, start: sent ?? sheet })
  async function propose(edited: Named) {
    // The fighter may have been healed while the editor was open.
    const changed = patched(sheet, diff(opened.sheet, edited) ?? {})
    return (await send({ type: 'proposeFighter', system, fighter, sheet: changed })) && onDone()
  }
  return (
    <>
      <p className="muted">{t('change.about')}</p>
      <SheetEditor sheet={opened.start} side={sheet.side} onSave={propose} />
    </>
  )
}
