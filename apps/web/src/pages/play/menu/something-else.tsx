import { LIMITS, type PlayerRequest } from '@holmgang/protocol'
import type { Declaration, FighterId } from '@holmgang/rules'
import { useState } from 'react'
import { latestSeen, send } from '../../../table/store'
import { Button } from '../../../ui/button'
import { Form } from '../../../ui/forms/form'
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
  const ask = async (request: PlayerRequest) =>
    (await send({ type: 'ask', fight, fighter, request, seen: latestSeen() })) && onDone()
  return (
    <>
      <p className="muted">{t('menu.elseAbout')}</p>
      {(['fled', 'yielded'] as const).map((status) => (
        <Button
          key={status}
          look="large"
          onClick={() => ask({ type: 'ruling', ruling: { type: 'declare', fighter, status } satisfies Declaration })}
        >
          {t(`menu.${status}`)}
        </Button>
      ))}
      <Form className="stack" onSend={() => ask({ type: 'words', text })}>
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
