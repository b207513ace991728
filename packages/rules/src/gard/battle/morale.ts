// G49: the enemies' nerve. It is ours.
import { askChoice, asking, type Decision } from '../../engine/prompts/decision'
import type { Status } from '../../engine/side'
import { NERVES, type Nerve } from '../round/choices'
import type { Settings } from '../settings'
import { type Battle, subFightWith } from './battle'
import type { GardEvent } from './events'
import { isOut } from './fighter'
import { outcomeOfBout } from './outcome'

const SHARES: Partial<Record<Settings['morale'], number>> = { first: 0, quarter: 1 / 4, half: 1 / 2, most: 3 / 4 }

/** How many of so many must be down before the rest break. */
function breakingPoint({ morale }: Pick<Settings, 'morale'>, count: number): number | undefined {
  const share = SHARES[morale]
  return share === undefined ? undefined : Math.max(1, Math.ceil(share * count))
}

const STATUSES: Readonly<Record<Nerve, Status>> = { flee: 'fled', yield: 'yielded', stand: 'standing' }

/** Each is asked once, between two rounds. The fearless are neither counted nor asked. */
export function nerves(battle: Battle): Decision<GardEvent>[] {
  const band = Object.values(battle.fighters).filter(({ sheet }) => sheet.side === 'enemies' && !sheet.fearless)
  const point = breakingPoint(battle.settings, band.length) ?? Infinity
  if (band.filter(isOut).length < point || outcomeOfBout(battle)) return []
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
