import type { NamedPreset } from '@holmgang/protocol'
import { useState } from 'react'
import { send, useGm, useTable } from '../table/store'
import { DialogButton } from '../ui/dialog'
import { NameForm } from '../ui/forms/name-form'
import { Options } from '../ui/forms/options'
import { t } from '../words'
import { RemoveButton } from './row-buttons'
import './settings-fields.css'

type Values = Readonly<Record<string, unknown>>

interface SavedPresetsProps {
  /** The settings that a preset speaks of, as they stand. Picking one leaves all others alone. */
  settings: Values
  onChange(change: Values): void
}

/** The settings that the table has saved under names of its own. */
export function SavedPresets({ settings, onChange }: SavedPresetsProps) {
  const system = useTable((table) => table.view?.system ?? '')
  const presets = (useGm().presets ?? []).filter((preset) => preset.system === system)
  const changesOf = (preset: NamedPreset | undefined) =>
    Object.entries(preset?.settings ?? {}).filter(([name, value]) => name in settings && settings[name] !== value)
  const [picked, setPicked] = useState<string>()
  // Two may hold the same settings, and the one that was clicked is then the one that is marked.
  const inForce = presets.filter((preset) => changesOf(preset).length === 0).map(({ name }) => name)
  const name = inForce.find((each) => each === picked) ?? inForce.at(-1)

  function pick(wanted: string) {
    const changes = changesOf(presets.find((preset) => preset.name === wanted))
    setPicked(wanted)
    if (changes.length > 0) onChange(Object.fromEntries(changes))
  }

  return (
    <div className="row fields saved-presets">
      {presets.length > 0 && (
        <Options
          label={t('presets.title')}
          options={presets.map((preset) => preset.name)}
          value={name}
          titleOf={(each) => <span>{each}</span>}
          onChange={pick}
        />
      )}
      <DialogButton title={t('presets.save')}>
        {(close) => (
          <NameForm
            label={t('presets.name')}
            taken={presets.map((preset) => preset.name)}
            onSave={async (named) => (await send({ type: 'savePreset', system, name: named, settings })) && close()}
          />
        )}
      </DialogButton>
      {presets.length > 0 && (
        <DialogButton className="button quiet" title={t('presets.remove')}>
          <ul>
            {presets.map((preset) => (
              <li key={preset.name} className="saved-preset">
                <span className="name">{preset.name}</span>
                <RemoveButton
                  name={preset.name}
                  warning={t('presets.removeWarning')}
                  onConfirm={() => send({ type: 'removePreset', system, name: preset.name })}
                />
              </li>
            ))}
          </ul>
        </DialogButton>
      )}
    </div>
  )
}
