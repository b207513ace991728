import { OF_THE_PLACE, optionTitle, SETTINGS, type Settings } from '@holmgang/rules/gard'
import { useScreens } from '../../../contract/screens'
import { DialogButton } from '../../../ui/dialog'
import { Select } from '../../../ui/forms/options'
import { t as common } from '../../../words'
import { t } from '../words'

const RULES = [...new Set(OF_THE_PLACE.map((name) => SETTINGS[name].rule))]

/** G46–G49: the place and the nerve, which differ from one encounter to the next. */
export function PlaceFields({ settings, onChange }: { settings: Settings; onChange(change: Partial<Settings>): void }) {
  const { Rules } = useScreens()
  return (
    <fieldset className="row fields" aria-label={t('place.title')}>
      {OF_THE_PLACE.map((name) => {
        const options: readonly (string | number)[] = SETTINGS[name].options
        const optionOf = (text: string) => options.find((option) => String(option) === text) ?? text
        return (
          <Select
            key={name}
            label={optionTitle(t, name, 'title')}
            options={options.map(String)}
            value={String(settings[name])}
            titleOf={(text) => optionTitle(t, name, optionOf(text))}
            onChange={(text) => onChange({ [name]: optionOf(text) })}
          />
        )
      })}
      <DialogButton title={t('place.title')} face={common('source.read.ruling')} className="button quiet">
        <Rules only={RULES} />
      </DialogButton>
    </fieldset>
  )
}
