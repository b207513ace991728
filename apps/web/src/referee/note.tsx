import { LIMITS } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useEffect, useEffectEvent, useId, useState } from 'react'
import { send, useGm } from '../table/store'
import { t } from '../words'

/** It is saved when the field is left, or its dialog is closed. */
export function GmNote({ fighter }: { fighter: FighterId }) {
  const saved = useGm().library[fighter]?.note ?? ''
  const [draft, setDraft] = useState<string>()
  const id = useId()
  const save = () => {
    if (draft !== undefined && draft !== saved) send({ type: 'noteFighter', fighter, note: draft })
  }
  const saveOnLeaving = useEffectEvent(save)
  useEffect(() => () => saveOnLeaving(), [])

  return (
    <div className="field">
      <label htmlFor={id}>{t('fighter.note')}</label>
      <textarea
        id={id}
        rows={2}
        maxLength={LIMITS.noteLength}
        value={draft ?? saved}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={save}
      />
    </div>
  )
}
