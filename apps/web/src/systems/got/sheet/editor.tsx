import { LONGEST_NAME } from '@holmgang/rules/engine'
import type { Sheet } from '@holmgang/rules/got'
import { CALLINGS, LONGEST_HARM, MOST_HARMS, outfitOf, SCORE_RANGE, skillOf } from '@holmgang/rules/got'
import type { SheetEditorProps } from '../../../contract/screens'
import { Items, SheetForm } from '../../../library/sheet-form'
import { Button } from '../../../ui/button'
import { useEdits } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Check } from '../../../ui/forms/options'
import { TextField } from '../../../ui/forms/text-field'
import { SkillOptions } from '../attempt/other-modifiers'
import { t } from '../words'
import { ScoreTable } from './score-table'

/** Fields that were left empty are left out. */
function tidied({ weapon, harms = [], ...sheet }: Sheet): Sheet {
  const written = harms.filter(({ text }) => text.trim())
  return {
    ...sheet,
    weapon: weapon && { ...weapon, name: weapon.name?.trim() || undefined },
    harms: written.length > 0 ? written : undefined,
  }
}

export default function SheetEditor({ sheet: saved, side, inFight, onSave }: SheetEditorProps<Sheet>) {
  const [sheet, change] = useEdits<Sheet>(saved ?? { name: '', side, score: CALLINGS.thief })
  const { score, weapon, lethal = false, harms = [] } = sheet
  const skill = skillOf({ sheet })
  const hurts = (
    <>
      <Items
        items={harms}
        labelOf={(number) => t('harms.number', { number })}
        nameOf={({ text }) => text}
        onChange={(changed) => change({ harms: changed })}
      >
        {({ text }, changeHarm) => (
          <TextField
            label={t('telling.harm')}
            maxLength={LONGEST_HARM}
            value={text}
            onChange={(to) => changeHarm({ text: to })}
          />
        )}
      </Items>
      <Button disabled={harms.length >= MOST_HARMS} onClick={() => change({ harms: [...harms, { text: '' }] })}>
        {t('harms.add')}
      </Button>
    </>
  )

  return (
    <SheetForm
      sheet={sheet}
      outfit={outfitOf(sheet)}
      weapons={sheet.weapon?.name ? [{ name: sheet.weapon.name }] : []}
      onChange={change}
      onSave={(edited) => onSave(tidied(edited))}
      beside={<Check label={t('sheet.lethal')} checked={lethal} onChange={(to) => change({ lethal: to })} />}
      hurts={!inFight && hurts}
    >
      <div className="row fields">
        <Stepper label={t('sheet.score')} value={score} range={SCORE_RANGE} onChange={(to) => change({ score: to })} />
        <TextField
          label={t('sheet.weapon')}
          size={12}
          maxLength={LONGEST_NAME}
          value={weapon?.name ?? ''}
          onChange={(name) => change({ weapon: { name, skill } })}
        />
        <SkillOptions
          label={t('sheet.skill')}
          value={skill}
          onChange={(to) => change({ weapon: { ...weapon, skill: to } })}
        />
      </div>
      <ScoreTable score={score} onPick={(to) => change({ score: to })} />
    </SheetForm>
  )
}
