import type { FighterId } from '@holmgang/rules'
import { distanceOf } from '@holmgang/rules/veus'
import { Body } from '../body/body'
import type { Fight } from '../scene'
import { Sums } from './sums'
import './choice.css'

/** Between a player's choices, their own body and their foe's. It is as tall as a choice, so the stage keeps still. */
export function Idle({ fight, fighter }: { fight: Fight; fighter: FighterId }) {
  const { scene } = fight
  const self = scene.fighters[fighter]
  const foe = scene.fighters[self?.target ?? '']
  if (!self || !foe) return null
  const meeting = { foe: foe.id, weapon: self.weapon, distance: distanceOf(scene, [self.id, foe.id]) }
  return (
    <div className="od-choice" data-tall>
      <Sums fight={fight} self={self} meeting={meeting} />
      <div className="two-bodies">
        {[self, foe].map((one) => (
          <Body key={one.id} fighter={one}>
            <small className="aim-note" aria-hidden>
              <b className="name">{one.name}</b>
            </small>
          </Body>
        ))}
      </div>
    </div>
  )
}
