import type { NewTable, Opponent, TableKind } from '@holmgang/protocol'
import { useState } from 'react'
import { useDuellist, useMatches } from '../../match/duellists'
import { OpponentFields, TermsFields } from '../../match/fields'
import { MatchPage } from '../../match/page'
import { NameField, Picker, usePick } from '../../match/picker'
import { t } from '../../match/words'
import { InSystem, MAIN_SYSTEM } from '../../systems/registry'
import { Button } from '../../ui/button'
import { Form } from '../../ui/forms/form'
import { makeTable, useEnter } from './enter'
import { PasswordDialog } from './password'

/** Where a challenge, or a match against the computer, is set up. */
export default function NewMatch({ kind }: { kind: TableKind }) {
  return (
    <InSystem id={MAIN_SYSTEM}>
      <Setup kind={kind} />
    </InSystem>
  )
}

function Setup({ kind }: { kind: TableKind }) {
  const { usualTerms, duellists, strengths } = useMatches()
  const [enter, isBusy] = useEnter()
  const picking = usePick(0)
  const { pick } = picking
  const { title } = useDuellist(pick.duellist)
  const [terms, setTerms] = useState({ terms: usualTerms, timer: 0 })
  const [opponent, setOpponent] = useState<Opponent>({
    duellist: duellists.find(({ id }) => id !== pick.duellist)?.id,
    strength: strengths[0]?.id,
  })
  const isPractice = kind === 'practice'

  function make() {
    const name = isPractice
      ? t('table.practice')
      : t('table.challenge', { name: [...(pick.name ?? title)].slice(0, 40).join('') })
    const wanted: Omit<NewTable, 'key'> = { name, kind, pick, ...terms, ...(isPractice && { opponent }) }
    enter((key) => makeTable({ key, ...wanted }), 'player')
  }

  return (
    <MatchPage title={t('pick.title')}>
      <Form className="match-form" onSend={make}>
        <Picker {...picking} />
        {isPractice ? (
          <OpponentFields opponent={opponent} onChange={setOpponent}>
            <TermsFields compact {...terms} onChange={setTerms} />
          </OpponentFields>
        ) : (
          <TermsFields {...terms} onChange={setTerms}>
            <NameField {...picking} />
          </TermsFields>
        )}
        <Button type="submit" look="lit" disabled={isBusy}>
          {t(isPractice ? 'pick.begin' : 'pick.make')}
        </Button>
      </Form>
      <PasswordDialog />
    </MatchPage>
  )
}
