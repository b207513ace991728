import type { DuellistPick } from '@holmgang/protocol'
import { LONGEST_NAME } from '@holmgang/rules/engine'
import { Check } from 'lucide-react'
import { useId, useState } from 'react'
import { prefer, usePreferences } from '../browser/preferences'
import { Portrait } from '../figures/portrait'
import { TextField } from '../ui/forms/text-field'
import { colouredBy, useDuellist, useMatches } from './duellists'
import { t } from './words'
import './picker.css'

interface Picking {
  /** As it is sent. */
  readonly pick: DuellistPick
  /** The name as it stands in its field. */
  readonly typed: string
  onChange(change: Partial<DuellistPick>): void
}

/** It starts as `from`, else as this browser's last pick, else as the duellist in that place. Every change is kept. */
export function usePick(place: number, from?: DuellistPick): Picking {
  const { duellists } = useMatches()
  const [draft, setDraft] = useState(from ?? usePreferences.getState().pick)
  const { id: duellist } = useDuellist(draft?.duellist ?? duellists[place % duellists.length]?.id)
  const typed = draft?.name ?? ''
  return {
    pick: { duellist, name: typed.trim() || undefined },
    typed,
    onChange(change) {
      const pick = { duellist, name: typed, ...change }
      setDraft(pick)
      prefer({ pick })
    },
  }
}

/** The duellist who is picked, over all of them. */
export function Picker({ pick, onChange }: Picking) {
  const { duellists } = useMatches()
  const picked = useDuellist(pick.duellist)
  const group = useId()
  return (
    <>
      <section className="duellist firelit" style={colouredBy(picked)} aria-live="polite">
        <Portrait fighter={picked.wearer} of="whole" />
        <div>
          <h2>{picked.title}</h2>
          <b>{picked.arms}</b>
          <p>{picked.about}</p>
          {picked.facts}
        </div>
      </section>
      <fieldset className="duellists firelit" aria-label={t('pick.title')}>
        {duellists.map((duellist) => (
          <label key={duellist.id} className="tile" style={colouredBy(duellist)}>
            <input
              type="radio"
              name={group}
              checked={duellist === picked}
              onChange={() => onChange({ duellist: duellist.id })}
            />
            <Portrait fighter={duellist.wearer} of="head" />
            <span className="name">{duellist.title}</span>
            {duellist === picked && <Check size={16} strokeWidth={3.5} />}
          </label>
        ))}
      </fieldset>
    </>
  )
}

export function NameField({ typed, onChange, required }: Picking & { required?: boolean }) {
  return (
    <TextField
      hideLabel
      label={t('pick.name')}
      required={required}
      placeholder={t(required ? 'pick.name' : 'pick.nameOptional')}
      maxLength={LONGEST_NAME}
      autoComplete="nickname"
      value={typed}
      onChange={(name) => onChange({ name })}
    />
  )
}
