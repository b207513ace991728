import {
  OF_THE_PLACE,
  optionTitle,
  PRESET_NAMES,
  PRESETS,
  presetOf,
  SETTINGS,
  type Settings,
} from '@holmgang/rules/gard'
import { SettingsFields } from '../../../referee/settings-fields'
import { Options } from '../../../ui/forms/options'
import { rule } from '../rule'
import type { Fight } from '../scene'
import { t } from '../words'
import { PlaceFields } from './place'

const SWITCHES = Object.fromEntries(
  Object.entries(SETTINGS).filter(([name]) => !OF_THE_PLACE.some((other) => other === name)),
)

export default function FightSettings({ fight }: { fight: Fight }) {
  return (
    <GardSettings settings={fight.scene.settings} onChange={(settings) => rule(fight, { type: 'settle', settings })} />
  )
}

interface SettingsProps {
  settings: Settings
  onChange(change: Partial<Settings>): void
}

/** The place, and the three presets with every other switch behind "More". */
export function GardSettings({ settings, onChange }: SettingsProps) {
  const preset = presetOf(settings)
  return (
    <div className="presets">
      <PlaceFields settings={settings} onChange={onChange} />
      <Options
        label={t('preset.title')}
        options={PRESET_NAMES}
        value={preset}
        titleOf={(name) => t(`preset.${name}.title`)}
        onChange={(name) => onChange(PRESETS[name])}
      />
      <p className="muted">
        {preset ? `${t(`preset.${preset}.about`)} ${t(`preset.${preset}.source`)}` : t('preset.own')}
      </p>
      <details>
        <summary>{t('preset.more')}</summary>
        <div className="switches">
          <SettingsFields
            table={SWITCHES as typeof SETTINGS}
            settings={settings}
            wordFor={(name, key) => optionTitle(t, name, key)}
            onChange={onChange}
          />
        </div>
      </details>
    </div>
  )
}
