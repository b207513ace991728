import type { Night, NightEntrant } from '@holmgang/protocol/night'
import { NameField, Picker, usePick } from '../../match/picker'
import { t } from '../../night/words'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { Form } from '../../ui/forms/form'
import '../../match/match.css'

interface EntryProps {
  night: Night
  /** Left out for one who has yet to enter. */
  entrant?: NightEntrant | undefined
  onDone?(): void
}

export function Entry({ night, entrant, onDone }: EntryProps) {
  // Each is offered another duellist at first, so that a room in a hurry does not all look the same.
  const picking = usePick(Object.keys(night.entrants).length, entrant)
  const { name = '', duellist } = picking.pick
  return (
    <Form
      className="match-form night-entry"
      onSend={async () => (await send({ type: 'enter', name, duellist })) && onDone?.()}
    >
      <Picker {...picking} />
      <NameField required {...picking} />
      <Button type="submit" look="lit">
        {t(entrant ? 'enter.save' : night.plan ? 'enter.late' : 'enter.button')}
      </Button>
    </Form>
  )
}
