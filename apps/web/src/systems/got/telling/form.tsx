import { doomText, happensText, LONGEST_TELLING, OUTCOMES } from '@holmgang/rules/got'
import { useNextPrompt } from '../../../prompts/answers'
import { Button } from '../../../ui/button'
import { DialogButton } from '../../../ui/dialog'
import { optionsIn, type PromptProps, useVoice } from '../fight'
import { Ticks } from '../ticks'
import { toneOf } from '../tone'
import { later, t } from '../words'
import { useTelling } from './draft'
import './form.css'

const HarmFields = later(() => import('./harm-fields'))

/** T7, T9: what the band leaves to the player, their own words, and any lasting harm. */
export function TellingForm({ fight, prompt }: PromptProps) {
  const draft = useTelling({ fight, prompt })
  const voice = useVoice()
  const isOpen = !!useNextPrompt([prompt])
  const { post, given, change, harms } = draft
  if (!post) return null
  const { roll } = post
  const outcomes = OUTCOMES.filter((one) => optionsIn(prompt, 'outcome').includes(one))
  const others = optionsIn(prompt, 'felled')

  return (
    <div className="telling" data-tall data-tone={toneOf(roll.band)}>
      <p className="telling-cue">
        <b>{t(`band.${roll.band}`)}.</b> {happensText(voice, roll)} {doomText(voice, roll)[1]}
      </p>
      {outcomes.length > 0 && (
        <Ticks
          inline
          label={t('telling.outcome')}
          options={outcomes}
          value={outcomes.filter((one) => one === given.outcome)}
          titleOf={(one) => t(`outcome.${one}`)}
          onChange={(picked) => change({ outcome: picked.at(-1) ?? 'other' })}
        />
      )}
      {others.length > 0 && (
        <Ticks
          inline
          label={t('telling.felled')}
          options={others}
          value={given.felled}
          titleOf={(id) => t('telling.falls', { name: voice.nameOf(id) })}
          onChange={(felled) => change({ felled })}
        />
      )}
      <textarea
        aria-label={t('telling.words')}
        placeholder={t('telling.prompt')}
        maxLength={LONGEST_TELLING}
        value={given.telling}
        onChange={({ target }) => change({ telling: target.value })}
      />
      <div className="telling-actions">
        <DialogButton title={t('telling.harm')} face={harms > 0 ? `${t('telling.harm')} · ${harms}` : undefined}>
          <HarmFields prompt={prompt} draft={draft} />
        </DialogButton>
        <Button look={draft.isBlank ? '' : 'primary'} onClick={() => isOpen && draft.send()}>
          {t(draft.isBlank ? 'telling.skip' : 'telling.post')}
        </Button>
      </div>
    </div>
  )
}
