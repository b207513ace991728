import type { KeyOf, Line, Translate } from '../../engine/words'
import { SETTING_NAMES, type SettingName, type Settings } from '../settings'
import type { Words } from './english'
import type { GardVoice } from './voice'

export function optionTitle<Name extends SettingName>(t: Translate<Words>, name: Name, option: Settings[Name]): string {
  return t(`setting.${name}.${option}` as KeyOf<Words>)
}

export function tellSettings(settings: Partial<Settings>, { t }: GardVoice): Line {
  const changes = SETTING_NAMES.flatMap((name) => {
    const option = settings[name]
    return option ? [`${t(`setting.${name}.title`)}: ${optionTitle(t, name, option)}.`] : []
  })
  return { reason: t('tell.settled'), result: changes.join(' ') }
}
