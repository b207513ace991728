import type { SeenRoll } from '@holmgang/rules/got'
import { bandOf, bonusOf, FOR_THEIR_SKILL, numberText, totalOf } from '@holmgang/rules/got'
import { Button } from '../../../ui/button'
import { useEdits } from '../../../ui/forms/edits'
import { Form } from '../../../ui/forms/form'
import { Checklist } from '../attempt/checklist'
import OtherModifiers, { SkillOptions } from '../attempt/other-modifiers'
import { type Fight, rule } from '../fight'
import { t } from '../words'

/** T5: the GM changes the modifiers of a roll that is made, and sees what it comes to first. */
export default function Correction({ fight, roll, onDone }: { fight: Fight; roll: SeenRoll; onDone(): void }) {
  const [draft, change] = useEdits(roll)
  const { number, fighter, face, circumstances, own, theirs } = draft
  if (!own || !theirs) return null
  const total = totalOf(face, bonusOf(draft))

  const correct = async () => {
    const extras = own.extras.map(({ value, label }) => ({ value, label: label?.trim() || undefined }))
    const modifiers = { circumstances, skill: own.skill, theirSkill: theirs.skill, extras }
    if (await rule(fight, { type: 'correct', fighter, post: number, ...modifiers })) onDone()
  }
  return (
    <Form className="stack" onSend={correct}>
      <Checklist value={circumstances} onChange={(ticked) => change({ circumstances: ticked })} />
      <SkillOptions
        label={t('extra.theirWeapon')}
        worth={FOR_THEIR_SKILL}
        value={theirs.skill}
        onChange={(skill) => change({ theirs: { ...theirs, skill } })}
      />
      <OtherModifiers {...own} onChange={(changed) => change({ own: { ...own, ...changed } })} />
      <div className="row end dialog-actions">
        <p role="status">{t('gm.comesTo', { face, total: numberText(total), band: t(`band.${bandOf(total)}`) })}</p>
        <Button type="submit" look="primary large">
          {t('gm.correct')}
        </Button>
      </div>
    </Form>
  )
}
