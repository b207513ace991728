import type { OwnPrompt } from '@holmgang/protocol'
import type { ChoiceField } from '@holmgang/rules/engine'
import { type BattleView, NO_ABILITY, partsOf, weaponTitle } from '@holmgang/rules/gard'
import { Sparkles } from 'lucide-react'
import { answer, type Draft } from '../../../prompts/answers'
import { useTable } from '../../../table/store'
import { Button } from '../../../ui/button'
import { DialogButton } from '../../../ui/dialog'
import { barText } from '../../../ui/forms/points'
import { t as gard } from '../words'
import { abilityText } from './text'
import { t } from './words'
import './abilities.css'

export { loadWords } from './words'

/** G43: a third man uses an ability at once. One in a pair picks it, and it goes with their card. */
export default function AbilityButton({
  prompt,
  draft,
  field,
}: {
  prompt: OwnPrompt
  draft: Draft
  field: ChoiceField
}) {
  const fighters = useTable(({ view }) => (view?.fight?.scene as BattleView | undefined)?.fighters) ?? {}
  const { name = '', known, free } = fighters[prompt.fighter] ?? {}
  const picked = draft.picked(field) ?? NO_ABILITY
  const pick = (option: string) => (free ? answer(prompt, { [field.name]: option }) : draft.pick(field, option))
  const title = picked === NO_ABILITY ? t('title') : draft.words.title(field, picked)

  function targetOf(option: string) {
    const target = fighters[partsOf(option).on ?? '']
    if (!target) return <span className="name">{t('use')}</span>
    return (
      <>
        <span className="name">{target.id === prompt.fighter ? t('self', { name }) : target.name}</span>
        {target.known && (
          <small>
            {gard('track.bodyPoints')} {barText(target.bodyPoints)}
          </small>
        )}
      </>
    )
  }

  return (
    <DialogButton
      title={t('of', { name })}
      label={title}
      className={`button ability-button${picked === NO_ABILITY ? '' : ' primary'}`}
      face={
        <>
          <Sparkles size={16} /> <span>{title}</span>
        </>
      }
    >
      {(close) => (
        <>
          {!free && <p className="muted">{t('inPair')}</p>}
          {known?.sheet.abilities?.map((ability) => (
            <fieldset key={ability.name} className="ability">
              <legend className="name">{weaponTitle(gard, ability.name)}</legend>
              <small className="muted">{abilityText(ability, known.used)}</small>
              {field.options
                .filter((option) => option !== NO_ABILITY && partsOf(option).ability === ability.name)
                .map((option) => (
                  <Button key={option} aria-pressed={option === picked} onClick={() => [close(), pick(option)]}>
                    {targetOf(option)}
                    {draft.odds(field, option, 'line')}
                  </Button>
                ))}
            </fieldset>
          ))}
          {picked !== NO_ABILITY && <Button onClick={() => [close(), pick(NO_ABILITY)]}>{t('none')}</Button>}
        </>
      )}
    </DialogButton>
  )
}
