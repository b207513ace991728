import { LONGEST_NAME, signed } from '@holmgang/rules/engine'
import type { Attempt } from '@holmgang/rules/got'
import { FOR_OWN_SKILL, MOST_EXTRAS, SKILLS, type Skill } from '@holmgang/rules/got'
import { MODIFIER_RANGE } from '@holmgang/rules/melee'
import { Items } from '../../../library/sheet-form'
import { Button } from '../../../ui/button'
import { Stepper } from '../../../ui/forms/numbers'
import { Options } from '../../../ui/forms/options'
import { TextField } from '../../../ui/forms/text-field'
import { t } from '../words'

type Own = Pick<Attempt, 'skill' | 'extras'>

/** T4: the weapon in hand, and whatever else the situation gives. */
export default function OtherModifiers({ skill, extras, onChange }: Own & { onChange(change: Partial<Own>): void }) {
  return (
    <>
      <SkillOptions label={t('extra.weapon')} value={skill} onChange={(to) => onChange({ skill: to })} />
      <Items
        items={extras}
        labelOf={(number) => t('extra.number', { number })}
        nameOf={({ label, value }) => label || signed(value)}
        onChange={(changed) => onChange({ extras: changed })}
      >
        {({ value, label = '' }, change) => (
          <>
            <Stepper
              label={t('extra.value')}
              value={value}
              range={MODIFIER_RANGE}
              onChange={(to) => change({ value: to })}
            />
            <TextField
              label={t('extra.reason')}
              size={8}
              maxLength={LONGEST_NAME}
              value={label}
              onChange={(to) => change({ label: to })}
            />
          </>
        )}
      </Items>
      <div className="row">
        <Button
          disabled={extras.length >= MOST_EXTRAS}
          onClick={() => onChange({ extras: [...extras, { value: -1 }] })}
        >
          {t('extra.add')}
        </Button>
      </div>
    </>
  )
}

interface SkillProps {
  label: string
  value: Skill
  /** What each is worth, if not to the one who rolls. */
  worth?: Readonly<Record<Skill, number>>
  onChange(skill: Skill): void
}

export function SkillOptions({ worth = FOR_OWN_SKILL, ...props }: SkillProps) {
  const titleOf = (skill: Skill) => `${t(`skill.${skill}`)}${worth[skill] ? ` ${signed(worth[skill])}` : ''}`
  return <Options options={SKILLS} titleOf={titleOf} {...props} />
}
