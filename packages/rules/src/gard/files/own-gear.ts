import { gist } from '../../engine/roster'
import type { GardGear, GearOf } from '../sheet/gear'

/** What a table's armoury has by this name. As with other words in a roster, the spelling may be loose. */
export function ownNamed<Kind extends GardGear['kind']>(
  own: readonly GardGear[],
  kind: Kind,
  name = '',
): GearOf<Kind> | undefined {
  const alike = own.filter((item): item is Extract<GardGear, { kind: Kind }> => item.kind === kind)
  const key = gist(name)
  const found = alike.find((item) => item.name === name) ?? alike.find((item) => key && gist(item.name) === key)
  if (!found) return undefined
  const { kind: _, ...item } = found
  return item
}
