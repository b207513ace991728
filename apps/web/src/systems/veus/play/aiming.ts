import type { FighterId } from '@holmgang/rules'
import { type Aim, distanceOf, isPart, PARTS, type Part, sharesOf, USUAL_LOCATIONS } from '@holmgang/rules/veus'
import type { Draft } from '../../../prompts/answers'
import type { Fight } from '../scene'

/** What is picked so far in a choice of blow. */
export function aimingIn({ scene }: Fight, fighter: FighterId, draft: Draft) {
  const rider = (name: string) => draft.riders.find((field) => field.name === name)
  const picked = (name: string) => {
    const field = rider(name)
    return field && draft.picked(field)
  }
  const [self, foe, field] = [scene.fighters[fighter], scene.fighters[picked('target') ?? ''], rider('aim')]
  if (!self || !foe || !field) return undefined

  const aim = picked('aim') as Aim
  const meeting = {
    foe: foe.id,
    weapon: picked('weapon') ?? self.weapon,
    distance: distanceOf(scene, [self.id, foe.id]),
  }
  // A veiled foe's own tables cannot be seen, so the usual ones stand in for them.
  const shares = isPart(aim) ? { [aim]: 1 } : foe.known ? sharesOf(foe.known.sheet, aim) : USUAL_LOCATIONS[aim]
  const onAim = (to: Aim) => draft.pick(field, to)
  const body = {
    fighter: foe,
    lit: PARTS.filter((part) => shares[part]),
    aimed: aim,
    onAim: (part: Part) => onAim(part === aim ? (field.default as Aim) : part),
  }
  return { aim, onAim, body, sums: { self, meeting, aim } }
}
