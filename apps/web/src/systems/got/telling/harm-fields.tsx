import type { OwnPrompt } from '@holmgang/protocol'
import { LONGEST_HARM } from '@holmgang/rules/got'
import { useNameOf } from '../../../table/roster'
import { Select } from '../../../ui/forms/options'
import { TextField } from '../../../ui/forms/text-field'
import { fieldIn, optionsIn } from '../fight'
import { t } from '../words'
import type { TellingDraft } from './draft'

/** T9 */
export default function HarmFields({ prompt, draft: { given, change } }: { prompt: OwnPrompt; draft: TellingDraft }) {
  const nameOf = useNameOf()
  const victims = optionsIn(prompt, 'victim')
  const field = (name: 'suffers' | 'inflicts', fighter: string) =>
    fieldIn(prompt, name) && (
      <TextField
        label={t('harms.to', { name: nameOf(fighter) })}
        placeholder={t('harms.example')}
        maxLength={LONGEST_HARM}
        value={given[name]}
        onChange={(text) => change({ [name]: text })}
      />
    )
  return (
    <>
      <p className="muted">{t('harms.about')}</p>
      {field('suffers', prompt.fighter) ?? <p>{t('harms.full')}</p>}
      {victims.length > 1 && (
        <Select
          label={t('harms.victim')}
          options={victims}
          value={given.victim}
          titleOf={nameOf}
          onChange={(victim) => change({ victim })}
        />
      )}
      {field('inflicts', given.victim)}
    </>
  )
}
