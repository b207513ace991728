import type { FighterId } from '@holmgang/rules'
import { MODIFIER_RANGE, modifierText, SCOPES } from '@holmgang/rules/melee'
import { Orders } from '../prompts/orders'
import { Modifiers } from '../referee/modifiers'
import { Revise } from '../referee/revise'
import { useRoster } from '../table/roster'
import { rule } from '../table/rule'
import { PointsStepper } from '../ui/forms/points'
import type { MeleeScreenTypes, PartProps } from './parts'
import { trackFields } from './tracks'

/** Everything about one fighter that the GM can lay down in the middle of a fight. */
export default function Overrides<T extends MeleeScreenTypes>({
  parts,
  fight,
  fighter: id,
}: PartProps<T> & { fighter: FighterId }) {
  const { t } = parts.words
  const isGms = useRoster()[id]?.player === 'you'
  const fighter = fight.scene.fighters[id]
  if (!fighter?.known) return null
  const { sheet, modifiers } = fighter.known
  return (
    <>
      {isGms && Object.keys(parts.orders).length > 0 && (
        <div className="row fields">
          <Orders fighter={id} />
        </div>
      )}
      <div className="row fields">
        {trackFields({ parts, fight, fighter }).map((track) => (
          <PointsStepper key={track.label} {...track} />
        ))}
        <Revise fight={fight} fighter={id} sheet={sheet} />
      </div>
      {parts.Overrides && <parts.Overrides fight={fight} fighter={id} />}
      <Modifiers
        range={MODIFIER_RANGE}
        scopes={SCOPES}
        ways={parts.modifierWays?.()}
        titleOf={(on) => t(`melee.scope.${on}`)}
        carried={modifiers.map((modifier) => modifierText(t, modifier))}
        onAdd={(modifier) => rule(fight, { type: 'modify', fighter: id, ...modifier })}
        onRemove={(index) => rule(fight, { type: 'unmodify', fighter: id, index })}
      />
    </>
  )
}
