import { type GardGear, type GearOf, weaponTitle } from '@holmgang/rules/gard'
import { useOwnGear } from '../../../library/stock'
import { Select } from '../../../ui/forms/options'
import { t } from '../words'

/** The armoury's gear of one kind, as a sheet holds it. */
export function useOwn<Kind extends GardGear['kind']>(wanted: Kind): GearOf<Kind>[] {
  // The server has checked each against Gard's schema.
  return useOwnGear('gard').flatMap(({ kind, ...item }) => (kind === wanted ? (item as GearOf<Kind>) : []))
}

/** What can be added, by name: the first of each name, unless the sheet has one by that name. */
export function offered<Item extends { name: string }>(all: readonly Item[], carried: readonly Item[] = []) {
  const offers = new Map<string, Item>()
  for (const item of all) if (!offers.has(item.name)) offers.set(item.name, item)
  for (const { name } of carried) offers.delete(name.trim())
  return offers
}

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
