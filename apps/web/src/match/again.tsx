import type { FightView, MatchView, Opponent, TableView } from '@holmgang/protocol'
import { useState } from 'react'
import { send } from '../table/store'
import { Button } from '../ui/button'
import { Form } from '../ui/forms/form'
import { useMatches } from './duellists'
import { OpponentFields } from './fields'
import { NameField, Picker, usePick } from './picker'
import './match.css'

interface AgainProps {
  view: TableView
  match: MatchView
  fight: FightView
  /** What the button says. */
  title: string
  onDone(): void
}

/** A rematch with a new pick. Against the computer, the opponent and the strength can be changed too. */
export default function Again({ view, match, fight, title, onDone }: AgainProps) {
  const roster = Object.values(view.roster)
  const own = roster.find(({ player }) => player === 'you')
  const computer = roster.find(({ pilot }) => pilot)
  const picking = usePick(0, match.picks[own?.id ?? ''])
  const strength = useMatches().strengths.find(({ id }) => id === computer?.pilot)?.id
  const [opponent, setOpponent] = useState<Opponent | undefined>(
    computer && { duellist: match.picks[computer.id]?.duellist, strength },
  )
  const rematch = () =>
    send({ type: 'rematch', fight: fight.number, pick: picking.pick, opponent, now: !fight.outcome })
  return (
    <Form className="match-form" onSend={async () => (await rematch()) && onDone()}>
      <Picker {...picking} />
      {opponent ? <OpponentFields opponent={opponent} onChange={setOpponent} /> : <NameField {...picking} />}
      <Button type="submit" look="lit">
        {title}
      </Button>
    </Form>
  )
}
