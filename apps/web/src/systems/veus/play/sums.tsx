import type { OwnPrompt } from '@holmgang/protocol'
import type { FighterView } from '@holmgang/rules/veus'
import {
  type Aim,
  aimDifficulty,
  DISTANCES,
  difference,
  difficultyText,
  distanceOf,
  type Meeting,
  needsKey,
  valueText,
} from '@holmgang/rules/veus'
import { type Fight, valuesOf } from '../scene'
import { t } from '../words'
import './sums.css'

interface SumsProps {
  fight: Fight
  self: FighterView
  meeting: Meeting
  /** The choice that is being made, which brings the fighter's target numbers. */
  prompt?: OwnPrompt
  aim?: Aim
}

const ROLLS = [
  ['attack', 'defence', 'offence'],
  ['defence', 'offence', 'defence'],
] as const

/** V3: how the two weapons meet, in attack and in defence. */
export function Sums({ fight, self, meeting, prompt, aim = 'any' }: SumsProps) {
  const foe = fight.scene.fighters[meeting.foe]
  const [own, theirs] = [valuesOf(self, meeting.distance, meeting.weapon), foe && valuesOf(foe, meeting.distance)]
  return (
    <dl className="od-sums">
      {ROLLS.map(([roll, met, by]) => {
        const terms = { theirs: theirs?.[met], own: own?.[by] }
        const needs = prompt?.needs?.[needsKey(roll, meeting)]
        return (
          <div key={roll}>
            <dt>{t(`roll.${roll}`)}</dt>
            <dd>
              {t(`od.${roll}`, { theirs: valueText(terms.theirs), own: valueText(terms.own) })} ={' '}
              <b>{difficultyText(t, difference(terms))}</b>
            </dd>
            <dd>
              {needs !== undefined && (
                <b className="od-needs">
                  {t('od.needs', { needs: needs - (roll === 'attack' ? aimDifficulty(aim) : 0) })}
                </b>
              )}
            </dd>
          </div>
        )
      })}
    </dl>
  )
}

/** V4: the sums at each of the ranges that a card chooses between. */
export function BothRanges({ fight, prompt }: { fight: Fight; prompt: OwnPrompt }) {
  const self = fight.scene.fighters[prompt.fighter]
  if (!self?.target) return null
  const { target: foe, weapon } = self
  const now = distanceOf(fight.scene, [self.id, foe])
  return DISTANCES.map((distance) => {
    const range = t(`range.${distance}`)
    return (
      <div key={distance} className="od-range" aria-current={distance === now}>
        <p className="caption">{distance === now ? t('hint.now', { range }) : range}</p>
        <Sums fight={fight} self={self} prompt={prompt} meeting={{ foe, weapon, distance }} />
      </div>
    )
  })
}
