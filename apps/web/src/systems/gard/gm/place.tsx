import { OF_THE_PLACE, optionTitle, SETTINGS, type Settings } from '@holmgang/rules/gard'
import { useScreens } from '../../../contract/screens'
import { DialogButton } from '../../../ui/dialog'
import { Options, Select } from '../../../ui/forms/options'
import { t as common } from '../../../words'
import { t } from '../words'
import './place.css'

const RULES = [...new Set(OF_THE_PLACE.map((name) => SETTINGS[name].rule))]

const LIE = ['behindHeroes', 'behindEnemies', 'narrow'] as const

/** Each sets the whole lie of the land, and leaves surprise and the nerve as they are. They are ours. */
const PLACES = {
  open: { behindHeroes: 'open', behindEnemies: 'open', narrow: 'open' },
  bridge: { behindHeroes: 'drop', behindEnemies: 'drop', narrow: 2 },
  doorway: { behindHeroes: 'open', behindEnemies: 'open', narrow: 1 },
  cliff: { behindHeroes: 'drop', behindEnemies: 'open', narrow: 'open' },
  deadEnd: { behindHeroes: 'wall', behindEnemies: 'open', narrow: 2 },
} as const satisfies Record<string, Pick<Settings, (typeof LIE)[number]>>

const PLACE_NAMES = Object.keys(PLACES) as (keyof typeof PLACES)[]

/** G46–G49: the place and the nerve, which differ from one encounter to the next. */
export function PlaceFields({ settings, onChange }: { settings: Settings; onChange(change: Partial<Settings>): void }) {
  const { Rules } = useScreens()
  return (
    <fieldset className="place-fields" aria-label={t('place.title')}>
      <Options
        label={t('site.title')}
        options={PLACE_NAMES}
        value={PLACE_NAMES.find((place) => LIE.every((name) => settings[name] === PLACES[place][name]))}
        titleOf={(place) => t(`site.kinds.${place}`)}
        onChange={(place) => onChange(PLACES[place])}
      />
      <div className="row fields">
        {LIE.map((name) => {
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
      </div>
      <Options
        label={optionTitle(t, 'surprise', 'title')}
        options={SETTINGS.surprise.options}
        value={settings.surprise}
        titleOf={(option) => optionTitle(t, 'surprise', option)}
        onChange={(surprise) => onChange({ surprise })}
      />
      <Options
        label={optionTitle(t, 'morale', 'title')}
        options={SETTINGS.morale.options}
        value={settings.morale}
        titleOf={(option) => t(`site.morale.${option}`)}
        onChange={(morale) => onChange({ morale })}
      />
      <div className="place-source">
        <DialogButton title={t('place.title')} face={common('source.read.ruling')} className="button quiet">
          <Rules only={RULES} />
        </DialogButton>
      </div>
    </fieldset>
  )
}
