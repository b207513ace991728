import type { Named } from '@holmgang/rules'
import { useState } from 'react'
import { store, stored } from '../../../browser/storage'
import { useScreens } from '../../../contract/screens'
import { send } from '../../../table/store'
import { FileButton } from '../../../ui/forms/files'
import { toast } from '../../../ui/toasts'
import { t } from '../../../words'

/** A player makes a fighter, or brings one from a file or from another table, for the GM to admit. */
export default function OwnFighter({ system, onDone }: { system: string; onDone(): void }) {
  const screens = useScreens()
  const storageKey = `fighter/${system}`
  const [brought, setBrought] = useState({ count: 0, sheet: stored<Named>(storageKey), notes: [] as string[] })

  async function bring(file: File) {
    const { read, leftOutOf, problemText } = await import('../../../library/read-roster')
    const roster = await read(screens, file)
    if (!roster) return
    if (!roster.ok) return void toast(roster.problems.slice(0, 1).map(problemText).join())
    const [sheet, another] = roster.value.sheets
    const notes = [
      ...(sheet && another ? [t('menu.firstOfFile', { name: sheet.name })] : []),
      ...leftOutOf(roster.value),
    ]
    setBrought({ count: brought.count + 1, sheet, notes })
  }

  async function propose(sheet: Named) {
    if (!(await send({ type: 'proposeFighter', system, sheet }))) return false
    store(storageKey, sheet)
    return onDone()
  }

  return (
    <>
      <FileButton label={t('menu.fromFile')} onFile={bring} />
      {brought.notes.length > 0 && <p role="status">{brought.notes.join(' ')}</p>}
      <screens.SheetEditor key={brought.count} side="heroes" sheet={brought.sheet} onSave={propose} />
    </>
  )
}
