import { LONGEST_TELLING, namesOf } from '@holmgang/rules/got'
import { KeyButton, KeyChoices } from '../../../referee/key-choices'
import { DialogButton } from '../../../ui/dialog'
import { Form } from '../../../ui/forms/form'
import { Select } from '../../../ui/forms/options'
import { TextField } from '../../../ui/forms/text-field'
import { useAttempt } from '../attempt/draft'
import { Peril, rollText, sumText } from '../attempt/forecast'
import { AttemptForm } from '../attempt/form'
import { isRisk, isTelling, type PromptProps, useVoice } from '../fight'
import { useTelling } from '../telling/draft'
import { TellingForm } from '../telling/form'
import { t } from '../words'
import './choice.css'

type RowProps = PromptProps & { shortcut: string | undefined }

/** The usual post takes a key or a line in place. Each row opens to the player's whole form. */
export default function GmChoice({ hasKeys, ...props }: PromptProps & { hasKeys: boolean }) {
  if (isRisk(props.prompt)) return <KeyChoices prompt={props.prompt} hasKeys={hasKeys} />
  const Row = isTelling(props.prompt) ? TellingRow : AttemptRow
  return <Row {...props} shortcut={hasKeys ? '1' : undefined} />
}

function AttemptRow({ shortcut, ...props }: RowProps) {
  const draft = useAttempt(props)
  const voice = useVoice()
  const { attempt, foes, isReady } = draft
  const [first, second] = attempt.opponents
  return (
    <div className="post-row">
      {foes.length > 1 && (
        <Select
          hideLabel
          label={t('attempt.opponents')}
          options={foes}
          value={second ? undefined : first}
          placeholder={namesOf(voice, attempt.opponents)}
          titleOf={voice.nameOf}
          onChange={(foe) => draft.change({ opponents: [foe] })}
        />
      )}
      <Peril draft={draft} />
      <DialogButton
        title={t('gm.attemptOf', { name: voice.nameOf(props.prompt.fighter) })}
        face={t('attempt.checklist')}
      >
        <AttemptForm {...props} />
      </DialogButton>
      <KeyButton
        title={rollText(draft)}
        hint={sumText(draft)}
        shortcut={shortcut}
        disabled={!isReady}
        onPress={draft.roll}
      />
    </div>
  )
}

function TellingRow({ shortcut, ...props }: RowProps) {
  const { post, given, change, isBlank, send } = useTelling(props)
  const { nameOf } = useVoice()
  return (
    <div className="post-row">
      <Form onSend={send}>
        <TextField
          hideLabel
          label={t('telling.words')}
          placeholder={post && `${t(`band.${post.roll.band}`)}. ${t('call.telling')}`}
          maxLength={LONGEST_TELLING}
          value={given.telling}
          onChange={(telling) => change({ telling })}
        />
      </Form>
      <DialogButton title={t('gm.tellingOf', { name: nameOf(props.prompt.fighter) })} face={t('gm.more')}>
        <TellingForm {...props} />
      </DialogButton>
      <KeyButton title={t(isBlank ? 'telling.skip' : 'telling.post')} shortcut={shortcut} onPress={send} />
    </div>
  )
}
