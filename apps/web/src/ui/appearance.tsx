import { LANGUAGES } from '@holmgang/rules/engine'
import { prefer, THEMES, usePreferences } from '../browser/preferences'
import { t } from '../words'
import { language } from '../words/language'
import { Options } from './forms/options'

const LANGUAGE_NAMES = { en: 'English', sv: 'Svenska' }

/** This browser's language and theme. */
export function Appearance() {
  const theme = usePreferences((preferences) => preferences.theme)
  return (
    <>
      <Options
        label={t('look.language')}
        options={LANGUAGES}
        value={language}
        titleOf={(option) => <span lang={option}>{LANGUAGE_NAMES[option]}</span>}
        onChange={(option) => {
          prefer({ language: option })
          location.reload()
        }}
      />
      <Options
        label={t('look.theme')}
        options={THEMES}
        value={theme}
        titleOf={(option) => t(`look.${option}`)}
        onChange={(option) => prefer({ theme: option })}
      />
    </>
  )
}
