import { tidyCode } from '@holmgang/protocol'
import { type ComponentProps, useEffect, useState } from 'react'
import { playPath } from '../../browser/addresses'
import { isUnstored } from '../../browser/storage'
import { asPlayer, noteVisit } from '../../browser/visits'
import { Connected, useConnection } from '../../table/connection'
import { useTable } from '../../table/store'
import { HomeLink, Notice } from '../../ui/notice'
import { toast } from '../../ui/toasts'
import { later, t } from '../../words'
import { refusalText } from '../../words/refusal'
import { Seat } from './seat'

const JoinForm = later(async () => ({ default: (await import('../join-form')).JoinForm }))

export default function Play({ typed }: { typed: string }) {
  const [attempt, setAttempt] = useState(0)
  const code = tidyCode(typed)
  return code ? <AtTable key={attempt} code={code} retry={() => setAttempt(attempt + 1)} /> : <Join />
}

function AtTable({ code, retry }: { code: string; retry(): void }) {
  const [{ key }] = useState(() => asPlayer(code))
  useConnection({ role: 'player', code, key })

  // The first render may still have the view of the table that the browser came from, whose key must stay as it is.
  useEffect(
    () =>
      useTable.subscribe(({ view }, before) => {
        if (!view?.code || (view.code === before.view?.code && view.name === before.view.name)) return
        // The GM may have renewed the code, and this phone keeps its seat under either.
        for (const each of [code, view.code]) noteVisit(playPath(each), { key, name: view.name })
        if (isUnstored(playPath(code))) toast(t('play.unremembered'))
      }),
    [code, key],
  )

  const refusal = useTable((table) => table.refusal)
  if (refusal && ['no-such-table', 'too-many-guesses', 'invalid'].includes(refusal.code)) {
    const reason = refusal.code === 'no-such-table' ? t('join.noSuchCode') : refusalText(refusal)
    return <Join refused={{ code, reason, retry }} />
  }
  return <Connected>{(view) => <Seat view={view} />}</Connected>
}

function Join(props: ComponentProps<typeof JoinForm>) {
  return (
    <Notice title={t('join.title')} text={t('join.ask')}>
      <div className="stack">
        <JoinForm {...props} />
        <HomeLink />
      </div>
    </Notice>
  )
}
