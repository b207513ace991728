import type { FightView } from '@holmgang/protocol'
import type { FighterId, Named } from '@holmgang/rules'
import { useScreens } from '../contract/screens'
import { rule } from '../table/rule'
import { DialogButton } from '../ui/dialog'
import { t } from '../words'

/** The GM edits a sheet in the middle of a fight. */
export function Revise({ fight, fighter, sheet }: { fight: FightView; fighter: FighterId; sheet: Named }) {
  const { SheetEditor } = useScreens()
  const revise = (revised: Named) => rule(fight, { type: 'revise', fighter, sheet: revised })
  return (
    <DialogButton wide title={t('library.edit', { name: sheet.name })} face={t('gm.editSheet')}>
      {(close) => (
        <SheetEditor
          inFight
          sheet={sheet}
          side={sheet.side}
          onSave={async (saved) => (await revise(saved)) && close()}
        />
      )}
    </DialogButton>
  )
}
