import { expected, type OddsOf, weighed } from '../engine/odds'
import { sumOf } from '../melee/total'
import { D20P, damageDice, landingOf, woundOf } from './play/blow'
import { attackTerms, defenceTerms, soakTerms, weaponOf } from './sheet/gear'
import type { CombatView } from './views/view'

/** The next blow of one who fights on, with the target and the weapon that they have picked. */
export const oddsOf: OddsOf<CombatView> = ({ settings, fighters }, { fighter }, answer) => {
  const seen = fighters[fighter]
  const self = seen?.known
  if (!self || (answer.action !== 'go-on' && answer.action !== 'back-in')) return undefined
  // With one foe to pick from, the question does not ask.
  const lone = Object.values(fighters).find(
    ({ side, status, brokenOff }) => side !== seen.side && status === 'standing' && !brokenOff,
  )
  const target = answer.target ? fighters[answer.target as string] : lone
  if (!target) return undefined

  const weapon = weaponOf({ sheet: self.sheet, weapon: (answer.weapon as string | undefined) ?? seen.weapon })
  const [attack, { damageBonus }, foe] = [sumOf(attackTerms(self)), self.sheet, target.known]
  if (!foe) {
    const dice = expected(weapon.damage, (total) => woundOf(total + damageBonus, {}))
    return { rolls: expected(D20P, (total) => total + attack), dice }
  }

  const lead = sumOf(defenceTerms(foe)) - attack
  const landing = (hit: 'body' | 'shield') => {
    const chance = expected(`${D20P}-${D20P}`, (ahead) => Number(landingOf(settings, foe.sheet, ahead + lead) === hit))
    const soaked = soakTerms(foe.sheet, hit)
    const wound = expected(damageDice(settings, weapon, hit), (total) => woundOf(total + damageBonus, soaked))
    return [chance as number, wound] as const
  }
  const [body, shield] = [landing('body'), landing('shield')]
  return { hits: body[0], onShield: foe.sheet.shield && shield[0], deals: weighed([body, shield]) }
}
