import { modifierOn, type Terms } from '../../melee/total'
import type { Fighter } from '../fight/schemas'
import type { Settings, ShieldSize } from '../options'
import type { Sheet, Weapon } from './sheet'

/** The first on the sheet, unless another has been taken up and is still there. */
export function weaponOf({ sheet, weapon }: { readonly sheet: Sheet; readonly weapon?: string | undefined }): Weapon {
  return sheet.weapons.find(({ name }) => name === weapon) ?? (sheet.weapons[0] as Weapon)
}

/** H5 */
const WITHOUT_SHIELD = -4

/** H6 */
const SHIELDS: Readonly<Record<ShieldSize, { readonly defence: number; readonly reduction: number }>> = {
  small: { defence: 4, reduction: 4 },
  medium: { defence: 6, reduction: 6 },
  large: { defence: 6, reduction: 6 },
}

const BOOK_MARGIN = 10

/** H8: how far ahead a defence must be for the blow to miss the shield too. The house margin is what the shield adds. */
export function missMargin(miss: Settings['miss'], size: ShieldSize): number | undefined {
  return { house: SHIELDS[size].defence - WITHOUT_SHIELD, book: BOOK_MARGIN, never: undefined }[miss]
}

type Bearer = Pick<Fighter, 'sheet' | 'modifiers'>

/** H5 */
export function attackTerms(fighter: Bearer): Terms {
  return { attack: fighter.sheet.attackBonus, gm: modifierOn(fighter, 'attack') }
}

/** H5 */
export function defenceTerms(fighter: Bearer): Terms {
  const { defenceBonus, armour, shield } = fighter.sheet
  return {
    defence: defenceBonus,
    armour: armour?.defence ?? 0,
    ...(shield ? { shield: SHIELDS[shield].defence } : { noShield: WITHOUT_SHIELD }),
    gm: modifierOn(fighter, 'defence'),
  }
}

/** H9: armour soaks every hit, and a shield those that land on it. */
export function soakTerms({ armour, shield }: Sheet, hit: 'body' | 'shield'): Terms {
  return { shield: hit === 'shield' && shield ? SHIELDS[shield].reduction : 0, armour: armour?.reduction ?? 0 }
}
