import { weaponTitle } from '@holmgang/rules/gard'
import { Select } from '../../../ui/forms/options'
import { t } from '../words'

/** No name can hold a control character. */
const BLANK = '\n'

interface PickProps<Item> {
  label: string
  offers: ReadonlyMap<string, Item>
  /** What "Something else" gives. */
  blank?: Item
  onPick(item: Item): void
}

/** A menu of gear to add, or to start from. */
export function PickGear<Item>({ label, offers, blank, onPick }: PickProps<Item>) {
  return (
    <div className="row">
      <Select
        hideLabel
        label={label}
        placeholder={label}
        options={[...offers.keys(), ...(blank ? [BLANK] : [])]}
        value={undefined}
        titleOf={(name) => (name === BLANK ? t('sheet.somethingElse') : weaponTitle(t, name))}
        onChange={(name) => {
          const item = offers.get(name) ?? blank
          if (item) onPick(item)
        }}
      />
    </div>
  )
}
