import { LIMITS, type PlayerRequest } from '@holmgang/protocol'
import type { Declaration, FighterId } from '@holmgang/rules'
import { useState } from 'react'
import { latestSeen, send } from '../../../table/store'
import { Button } from '../../../ui/button'
import { Form, SendButton } from '../../../ui/forms/form'
import { TextField } from '../../../ui/forms/text-field'
import { t } from '../../../words'

/** Fleeing, yielding, or anything in the player's own words. It holds the sub-fight for the GM's ruling. */
export default function SomethingElse({
  fight,
  fighter,
  onDone,
}: {
  fight: number
  fighter: FighterId
  onDone(): void
}) {
  const [text, setText] = useState('')
  const ask = (request: PlayerRequest) => send({ type: 'ask', fight, fighter, request, seen: latestSeen() })
  return (
    <>
      <p className="muted">{t('menu.elseAbout')}</p>
      {(['fled', 'yielded'] as const).map((status) => (
        <SendButton
          key={status}
          look="large"
          onSend={() => ask({ type: 'ruling', ruling: { type: 'declare', fighter, status } satisfies Declaration })}
          onSent={onDone}
        >
          {t(`menu.${status}`)}
        </SendButton>
      ))}
      <Form className="stack" onSend={async () => (await ask({ type: 'words', text })) && onDone()}>
        <TextField
          label={t('menu.ownWords')}
          required
          maxLength={LIMITS.requestLength}
          value={text}
          onChange={setText}
        />
        <Button type="submit" look="primary large">
          {t('menu.askGm')}
        </Button>
      </Form>
    </>
  )
}
