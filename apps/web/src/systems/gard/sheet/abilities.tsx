import { parseDice } from '@holmgang/dice'
import { ABILITIES, type Ability, EFFECTS, RANGES, REACHES, RETURNS, SCOPES, weaponTitle } from '@holmgang/rules/gard'
import { use } from 'react'
import { DicePicker } from '../../../library/dice-picker'
import { Fold } from '../../../library/fold'
import { Items, NameField } from '../../../library/sheet-form'
import type { Change } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Check, Select } from '../../../ui/forms/options'
import { abilityText } from '../abilities/text'
import { loadWords } from '../abilities/words'
import { t } from '../words'
import { offered, PickGear, useOwn } from './pick'

export const BLANK_ABILITY: Ability = { name: '', reach: 'enemy', effect: 'damage', dice: '2d6' }

const FIRST_ROLL = 12

interface AbilitiesProps {
  abilities: readonly Ability[]
  /** A fight keeps its own count of what is spent. */
  inFight: boolean
  onChange(abilities: Ability[] | undefined): void
}

/** G42–G45: each is a line that says what it does, and opens for changes. */
export function AbilitiesEditor({ abilities, inFight, onChange }: AbilitiesProps) {
  use(loadWords())
  const offers = offered<Ability>([...useOwn('ability'), ...Object.values(ABILITIES)], abilities)
  const names = abilities.map(({ name }) => name.trim())
  return (
    <>
      <Items
        items={abilities}
        labelOf={(number) => t('power.number', { number })}
        nameOf={({ name }) => weaponTitle(t, name)}
        onChange={(changed) => onChange(changed.length > 0 ? changed : undefined)}
      >
        {(ability, change, place) => (
          <Fold
            title={weaponTitle(t, ability.name) || t('power.number', { number: place + 1 })}
            holds={parseDice(ability.dice ?? '0').ok ? abilityText(ability) : undefined}
            startsOpen={ability.name === ''}
          >
            <AbilityFields
              ability={ability}
              nameProblem={ability.name && names.indexOf(ability.name.trim()) < place ? t('power.twin') : undefined}
              countsSpent={!inFight}
              onChange={change}
            />
          </Fold>
        )}
      </Items>
      {abilities.length < RANGES.abilities[1] && (
        <PickGear
          label={t('power.add')}
          offers={offers}
          blank={BLANK_ABILITY}
          onPick={(ability) => onChange([...abilities, ability])}
        />
      )}
    </>
  )
}

interface AbilityProps {
  ability: Ability
  nameProblem?: string | undefined
  countsSpent?: boolean
  onChange: Change<Ability>
}

export function AbilityFields(props: AbilityProps) {
  const { ability, nameProblem, onChange } = props
  const { name, effect, reach, dice = '', roll } = ability
  return (
    <>
      <div className="row fields">
        <NameField
          label={t('power.name')}
          size={14}
          value={weaponTitle(t, name)}
          problem={nameProblem}
          onChange={(name) => onChange({ name })}
        />
        <Select
          label={t('power.effect.title')}
          options={EFFECTS}
          value={effect}
          titleOf={(each) => t(`power.effect.${each}`)}
          onChange={(each) => onChange(withEffect(ability, each))}
        />
        <Select
          label={t('power.reach.title')}
          options={REACHES}
          value={reach}
          titleOf={(each) => t(`power.reach.${each}`)}
          onChange={(reach) => onChange({ reach })}
        />
      </div>
      {effect === 'modifier' ? (
        <ModifierFields {...props} />
      ) : (
        <DicePicker label={t('power.dice')} value={dice} onChange={(dice) => onChange({ dice })} />
      )}
      <div className="row fields">
        <Check
          label={t('power.needsRoll')}
          checked={roll !== undefined}
          onChange={(on) => onChange({ roll: on ? FIRST_ROLL : undefined })}
        />
        {roll !== undefined && (
          <Stepper label={t('power.roll')} value={roll} range={RANGES.skill} onChange={(roll) => onChange({ roll })} />
        )}
      </div>
      <UsesFields {...props} />
    </>
  )
}

/** What only the old effect needed is dropped, or a field that is no longer shown could stop the sheet. */
function withEffect({ dice = BLANK_ABILITY.dice }: Ability, effect: Ability['effect']): Partial<Ability> {
  return effect === 'modifier'
    ? { effect, dice: undefined, value: 2, on: 'all', rounds: 1 }
    : { effect, dice, value: undefined, on: undefined, rounds: undefined }
}

function ModifierFields({ ability: { value = 0, on = 'all', rounds = 1 }, onChange }: AbilityProps) {
  const problem = value === 0 ? t('power.noValue') : ''
  return (
    <>
      <div className="row fields">
        <Stepper
          label={t('power.value')}
          value={value}
          range={RANGES.modifier}
          problem={problem}
          onChange={(value) => onChange({ value })}
        />
        <Select
          label={t('power.on')}
          options={SCOPES}
          value={on}
          titleOf={(each) => t(`scope.${each}`)}
          onChange={(on) => onChange({ on })}
        />
        <Stepper
          label={t('power.rounds')}
          value={rounds}
          range={RANGES.rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
      </div>
      {problem && (
        <small className="problem" role="alert">
          {problem}
        </small>
      )}
    </>
  )
}

function UsesFields({ ability: { uses, returns = 'rest', spent = 0 }, countsSpent, onChange }: AbilityProps) {
  return (
    <div className="row fields">
      <Check
        label={t('power.limited')}
        checked={uses !== undefined}
        onChange={(on) => onChange({ uses: on ? 1 : undefined, returns: on ? returns : undefined, spent: undefined })}
      />
      {uses !== undefined && (
        <>
          <Stepper
            label={t('power.uses')}
            value={uses}
            range={RANGES.uses}
            onChange={(uses) => onChange({ uses, spent: Math.min(spent, uses) || undefined })}
          />
          <Select
            label={t('power.returns.title')}
            options={RETURNS}
            value={returns}
            titleOf={(each) => t(`power.returns.${each}`)}
            onChange={(returns) => onChange({ returns })}
          />
          {countsSpent && (
            <Stepper
              label={t('power.spent')}
              value={spent}
              range={[0, uses]}
              onChange={(spent) => onChange({ spent: spent || undefined })}
            />
          )}
        </>
      )}
    </div>
  )
}
