import type { FighterId } from '@holmgang/rules'
import type { FighterView } from '@holmgang/rules/gard'
import {
  DURATIONS,
  GROUNDS,
  LOWEST_BODY_POINTS,
  type Modifier,
  modifierText,
  optionTitle,
  PARTS,
  pointsIn,
  RANGES,
  SCOPES,
  weaponTitle,
} from '@holmgang/rules/gard'
import { useState } from 'react'
import { Orders } from '../../../prompts/orders'
import { Modifiers } from '../../../referee/modifiers'
import { Revise } from '../../../referee/revise'
import { useRoster } from '../../../table/roster'
import { Button } from '../../../ui/button'
import { Stepper } from '../../../ui/forms/numbers'
import { Check, Select } from '../../../ui/forms/options'
import { PointsStepper } from '../../../ui/forms/points'
import { Rally } from '../rally'
import { rule } from '../rule'
import { type Fight, livePairsOf, titleOf } from '../scene'
import { t } from '../words'
import { OfferSelect } from './free'

interface Props {
  fight: Fight
  fighter: FighterView
}

/** Everything about one fighter that the GM can lay down in the middle of a fight. */
export default function Overrides({ fight, fighter: id }: { fight: Fight; fighter: FighterId }) {
  const isGms = useRoster()[id]?.player === 'you'
  const fighter = fight.scene.fighters[id]
  if (!fighter?.known) return null
  const { sheet, parts, dropped } = fighter.known
  const props = { fight, fighter }
  const bars = [
    ...(['guard', 'bodyPoints'] as const).map((track) => ({ track, title: t(`track.${track}`), ...fighter[track] })),
    ...(parts ? PARTS.map((track) => ({ track, title: t(`part.${track}`), ...parts[track] })) : []),
  ]

  return (
    <>
      {isGms && (
        <div className="row fields">
          <Orders fighter={id} />
        </div>
      )}
      {fighter.status === 'standing' && <Pairing {...props} />}
      <div className="row fields">
        {bars.map(({ track, title, now, full }) => (
          <PointsStepper
            key={track}
            label={title}
            value={now}
            range={[track === 'guard' ? 0 : LOWEST_BODY_POINTS, full]}
            onChange={(to) => rule(fight, { type: 'adjust', fighter: id, track, to })}
          />
        ))}
        <Revise fight={fight} fighter={id} sheet={sheet} />
        {sheet.weapons.map(({ name: weapon }) => (
          <Check
            key={weapon}
            label={t('gm.dropped', { weapon: weaponTitle(t, weapon) })}
            checked={!!dropped?.includes(weapon)}
            onChange={(on) => rule(fight, { type: 'disarm', fighter: id, weapon, dropped: on })}
          />
        ))}
      </div>
      <OwnGround {...props} />
      <OwnModifiers {...props} />
      <Rally {...props} />
    </>
  )
}

const NOBODY = 'nobody'

function Pairing({ fight, fighter }: Props) {
  const { scene } = fight
  const pairs = livePairsOf(scene, fighter.id)
  return (
    <div className="row fields">
      {pairs.map((pair) => (
        <Select
          key={pair.between.join()}
          label={t('gm.leadIn', { title: titleOf(scene, { pairs: [pair] }) })}
          options={[NOBODY, ...pair.between]}
          value={pair.lead ?? pair.heldLead ?? NOBODY}
          titleOf={(id) => scene.fighters[id]?.name ?? t('gm.nobody')}
          onChange={(id) => rule(fight, { type: 'lead', pair: pair.between, fighter: id === NOBODY ? undefined : id })}
        />
      ))}
      <OfferSelect fight={fight} fighter={fighter} />
      {pairs.length > 0 && (
        <Button onClick={() => rule(fight, { type: 'free', fighter: fighter.id })}>{t('gm.unpair')}</Button>
      )}
    </div>
  )
}

const USUAL = 'usual'

/** G39 */
function OwnGround({ fight, fighter: { id: fighter, ground, known } }: Props) {
  const groundOf = (option: string) => GROUNDS.find((each) => String(each) === option)
  return (
    <div className="row fields">
      <Select
        label={t('setting.ground.title')}
        options={[USUAL, ...GROUNDS.map(String)]}
        value={String(known?.ground ?? USUAL)}
        titleOf={(option) =>
          option === USUAL ? t('tell.usualGround') : optionTitle(t, 'ground', groundOf(option) ?? '')
        }
        onChange={(option) => rule(fight, { type: 'ground', fighter, ground: groundOf(option) })}
      />
      {!!ground?.full && (
        <Stepper
          label={t('gm.stepsLeft')}
          value={ground.now}
          range={[0, ground.full]}
          onChange={(to) => rule(fight, { type: 'adjust', fighter, track: 'ground', to })}
        />
      )}
    </div>
  )
}

function OwnModifiers({ fight, fighter: { id: fighter, known } }: Props) {
  const [lasts, setLasts] = useState<Modifier['lasts']>('round')
  return (
    <>
      <Modifiers
        range={RANGES.modifier}
        scopes={SCOPES}
        titleOf={(on) => t(`scope.${on}`)}
        carried={known?.modifiers?.map((modifier) => modifierText(t, modifier)) ?? []}
        onAdd={(modifier) => rule(fight, { type: 'modify', fighter, ...modifier, lasts })}
        onRemove={(index) => rule(fight, { type: 'unmodify', fighter, index })}
      >
        <Select
          label={t('gm.modifierLasts')}
          options={DURATIONS}
          value={lasts}
          titleOf={(duration) => t(`lasts.${duration}`)}
          onChange={setLasts}
        />
      </Modifiers>
      {known && pointsIn(known.sheet, 'hiddenAttack') > 0 && (
        <div className="row">
          <Button onClick={() => rule(fight, { type: 'hiddenAttack', fighter })}>{t('gm.hiddenAttack')}</Button>
        </div>
      )}
    </>
  )
}
