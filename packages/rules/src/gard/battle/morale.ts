// G49: the enemies' nerve. The rule is ours, and not the author's.
import { askChoice, asking, type Decision } from '../../engine/prompts/decision'
import type { Status } from '../../engine/side'
import { NERVES, type Nerve } from '../round/choices'
import type { Settings } from '../settings'
import { type Battle, subFightWith } from './battle'
import type { GardEvent } from './events'
import { isOut } from './fighter'
import { outcomeOfBout } from './outcome'

/** How many of the enemies must be down before the rest break. It is always at least one. */
const SHARES: Partial<Record<Settings['morale'], number>> = { first: 0, quarter: 1 / 4, half: 1 / 2, most: 3 / 4 }

const STATUSES: Readonly<Record<Nerve, Status>> = { flee: 'fled', yield: 'yielded', stand: 'standing' }

/** Each is asked once, between two rounds. The fearless are neither counted nor asked. */
export function nerves(battle: Battle): Decision<GardEvent>[] {
  const share = SHARES[battle.settings.morale]
  if (share === undefined) return []
  const band = Object.values(battle.fighters).filter(({ sheet }) => sheet.side === 'enemies' && !sheet.fearless)
  if (band.filter(isOut).length < Math.max(1, share * band.length) || outcomeOfBout(battle)) return []
  return band
    .filter((one) => !isOut(one) && !one.steadfast && (subFightWith(battle, one.id)?.stage ?? 'cards') === 'cards')
    .map(({ id }) =>
      asking(
        `nerve/${id}`,
        [askChoice(id, { kind: 'choice', name: 'nerve', options: NERVES, default: 'stand' })],
        ([nerve]) => [{ type: 'shaken', fighter: id, status: STATUSES[nerve] }],
      ),
    )
}
