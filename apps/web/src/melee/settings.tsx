import { defaultsOf } from '@holmgang/rules/engine'
import { SavedPresets } from '../referee/saved-presets'
import { SettingsFields } from '../referee/settings-fields'
import { rule } from '../table/rule'
import type { MeleeParts, MeleeScreenTypes, PartProps } from './parts'

export default function FightSettings<T extends MeleeScreenTypes>({ parts, fight }: PartProps<T>) {
  const settle = (settings: object) => rule(fight, { type: 'settle', settings })
  return <MeleeSettings parts={parts} settings={fight.scene.settings} onChange={settle} />
}

interface SettingsProps {
  parts: Pick<MeleeParts, 'settings' | 'words'>
  /** Those that are left out have their defaults. */
  settings: object
  onChange(change: object): void
}

export function MeleeSettings({ parts: { settings: table, words }, settings, onChange }: SettingsProps) {
  const whole = { ...defaultsOf(table), ...settings }
  return (
    <>
      <SettingsFields
        table={table}
        settings={whole}
        wordFor={(name, key) => words.t(`setting.${name}.${key}`)}
        onChange={onChange}
      />
      <SavedPresets settings={whole} onChange={onChange} />
    </>
  )
}
