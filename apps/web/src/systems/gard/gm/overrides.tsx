import type { FighterId } from '@holmgang/rules'
import { LONGEST_NAME } from '@holmgang/rules/engine/side'
import { PARTS } from '@holmgang/rules/gard/body'
import { pointsIn } from '@holmgang/rules/gard/levels'
import { DURATIONS, type Modifier, SCOPES } from '@holmgang/rules/gard/modifiers'
import { LOWEST_BODY_POINTS, RANGES } from '@holmgang/rules/gard/ranges'
import { modifierText } from '@holmgang/rules/gard/telling/rulings'
import { weaponTitle } from '@holmgang/rules/gard/telling/voice'
import type { FighterView } from '@holmgang/rules/gard/view'
import { X } from 'lucide-react'
import { useState } from 'react'
import { useRoster } from '../../../table/roster'
import { Button } from '../../../ui/button'
import { DialogButton } from '../../../ui/dialog'
import { Form } from '../../../ui/form'
import { Stepper } from '../../../ui/numbers'
import { Check, Select } from '../../../ui/options'
import { TextField } from '../../../ui/text-field'
import { Orders } from '../orders'
import { Rally } from '../rally'
import { rule } from '../rule'
import { type Fight, isFighting, subFightOf, titleOf } from '../scene'
import SheetEditor from '../sheet/editor'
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
          <Stepper
            key={track}
            label={title}
            value={now}
            range={[track === 'guard' ? 0 : LOWEST_BODY_POINTS, full]}
            onChange={(to) => rule(fight, { type: 'adjust', fighter: id, track, to })}
          />
        ))}
        <DialogButton wide title={t('gm.editSheet')}>
          {(close) => (
            <SheetEditor
              sheet={sheet}
              side={sheet.side}
              onSave={async (revised) =>
                (await rule(fight, { type: 'revise', fighter: id, sheet: revised })) && close()
              }
            />
          )}
        </DialogButton>
        {sheet.weapons.map(({ name: weapon }) => (
          <Check
            key={weapon}
            label={t('gm.dropped', { weapon: weaponTitle(t, weapon) })}
            checked={!!dropped?.includes(weapon)}
            onChange={(on) => rule(fight, { type: 'disarm', fighter: id, weapon, dropped: on })}
          />
        ))}
      </div>
      <Modifiers {...props} />
      <Rally {...props} />
    </>
  )
}

const NOBODY = 'nobody'

function Pairing({ fight, fighter }: Props) {
  const { scene } = fight
  const pairs = (subFightOf(scene, fighter.id)?.pairs ?? []).filter(
    (pair) => pair.between.includes(fighter.id) && isFighting(scene, pair),
  )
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

function Modifiers({ fight, fighter: { id: fighter, known } }: Props) {
  const [draft, setDraft] = useState<Omit<Modifier, 'name'>>({ label: '', value: -2, on: 'all', lasts: 'round' })
  const change = (changed: Partial<Modifier>) => setDraft({ ...draft, ...changed })
  return (
    <>
      <Form
        className="row fields"
        onSend={() => rule(fight, { type: 'modify', fighter, ...draft, label: draft.label?.trim() || undefined })}
      >
        <Stepper
          label={t('gm.modifier')}
          value={draft.value}
          range={RANGES.modifier}
          onChange={(value) => change({ value })}
        />
        <Select
          label={t('gm.modifierOn')}
          options={SCOPES}
          value={draft.on}
          titleOf={(on) => t(`scope.${on}`)}
          onChange={(on) => change({ on })}
        />
        <Select
          label={t('gm.modifierLasts')}
          options={DURATIONS}
          value={draft.lasts}
          titleOf={(lasts) => t(`lasts.${lasts}`)}
          onChange={(lasts) => change({ lasts })}
        />
        <TextField
          label={t('gm.modifierWhy')}
          size={12}
          maxLength={LONGEST_NAME}
          value={draft.label}
          onChange={(label) => change({ label })}
        />
        <Button type="submit">{t('gm.addModifier')}</Button>
        {known && pointsIn(known.sheet, 'hiddenAttack') > 0 && (
          <Button onClick={() => rule(fight, { type: 'hiddenAttack', fighter })}>{t('gm.hiddenAttack')}</Button>
        )}
      </Form>
      {!!known?.modifiers?.length && (
        <div className="row">
          {[...known.modifiers.entries()].map(([index, modifier]) => (
            <Button
              key={index}
              aria-label={t('weapon.remove', { name: modifierText(t, modifier) })}
              onClick={() => rule(fight, { type: 'unmodify', fighter, index })}
            >
              {modifierText(t, modifier)} <X size={15} />
            </Button>
          ))}
        </div>
      )}
    </>
  )
}
