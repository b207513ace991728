import type { LibraryEntry } from '@holmgang/protocol'
import { ArrowLeftRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStock } from '../../library/stock'
import { Button, IconButton } from '../../ui/button'
import { Check, Select } from '../../ui/forms/options'
import { toast } from '../../ui/toasts'
import { t } from '../../words'
import { hasFallen } from './fallen'
import type { LineupDraft } from './use-lineup'

/** With 0 there are no copies, and the fighter goes in person. */
const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20]

/** Whether and how one of the library's fighters goes into the next fight. */
export function Muster({ entry, label, draft }: { entry: LibraryEntry; label: ReactNode; draft: LineupDraft }) {
  const { id, sheet } = entry
  const { name } = sheet
  const { extras, sides = {} } = draft.lineup
  const where = draft.placeOf(entry)
  const count = extras?.[id] ?? 0
  const isFallen = hasFallen(useStock().system, sheet)
  const isEnemy = sheet.side === 'enemies'

  function place(to: typeof where, copies = 0) {
    if (isFallen && to !== 'out' && !copies) toast(t('reason.fallen', { name }))
    else draft.place(id, to, copies)
  }

  return (
    <>
      <Check
        label={
          <>
            {label}
            {isFallen && !count && <small className="mark">{t('setup.fallen')}</small>}
          </>
        }
        checked={where === 'fight'}
        onChange={(on) => (on ? place('fight', isFallen && isEnemy ? 1 : 0) : place('out'))}
      />
      {(isEnemy || count > 0) && (
        <Select
          hideLabel
          label={t('setup.howMany', { name })}
          options={[...new Set([...COUNTS, count])].map(String)}
          value={String(count)}
          titleOf={(option) => (option === '0' ? t('setup.itself') : `× ${option}`)}
          onChange={(option) => place('fight', Number(option))}
        />
      )}
      <Button
        look="quiet"
        aria-label={t('library.reserveNamed', { name })}
        aria-pressed={where === 'reserve'}
        onClick={() => place(where === 'reserve' ? 'out' : 'reserve')}
      >
        {t('library.reserve')}
      </Button>
      <IconButton
        icon={ArrowLeftRight}
        label={t('setup.cross', { name })}
        pressed={id in sides}
        onClick={() => draft.cross(entry)}
      />
    </>
  )
}
