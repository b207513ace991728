import { makeKey } from '@holmgang/client'
import { LONGEST_NAME } from '@holmgang/rules/engine/side'
import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import { gmPath } from '../../addresses'
import { MAIN_SYSTEM } from '../../systems/registry'
import { DialogButton } from '../../ui/dialog'
import { Look } from '../../ui/look'
import { TextField } from '../../ui/text-field'
import { toast } from '../../ui/toasts'
import { noteVisit, pastVisits } from '../../visits'
import { t } from '../../words'
import { refusalText } from '../../words/refusal'
import { JoinForm } from '../join-form'
import { askForTable } from './new-table'
import { Poster } from './poster'
import './home.css'

export default function Home() {
  const [, navigate] = useLocation()
  const [busy, setBusy] = useState(false)
  const visits = pastVisits()

  async function open(name: string, sample?: string) {
    const key = makeKey()
    setBusy(true)
    const made = await askForTable({ key, name, sample })
    setBusy(false)
    if (!made) return toast(t('connection.check'))
    if ('refusal' in made) return toast(refusalText(made.refusal))
    noteVisit(gmPath(made.table), { key, name })
    navigate(gmPath(made.table))
  }

  return (
    <main className="home">
      <header>
        <h1>Holmgang</h1>
        <p className="muted">{t('home.tagline')}</p>
      </header>
      <Poster />
      <section className="panel stack">
        <h2>{t('home.play')}</h2>
        <JoinForm />
      </section>
      <section className="panel stack">
        <h2>{t('home.run')}</h2>
        <p className="muted">{t('home.runAbout')}</p>
        <div className="row">
          <button
            type="button"
            className="button primary large"
            disabled={busy}
            onClick={() => open(t('home.sampleName'), MAIN_SYSTEM)}
          >
            {t('home.sample')}
          </button>
          <DialogButton title={t('home.own')} className="button large">
            <NewTable busy={busy} onName={open} />
          </DialogButton>
        </div>
      </section>
      {visits.length > 0 && (
        <section className="stack visits">
          <h2>{t('home.yourTables')}</h2>
          <ul>
            {visits.map(({ path, name, at }) => (
              <li key={path}>
                <Link href={path} className="panel">
                  <span className="name">{name}</span>
                  <span className="muted">
                    {t(path.startsWith(gmPath('')) ? 'home.asGm' : 'home.asPlayer', { when: whenOf(at) })}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      <footer className="row fields">
        <Look />
        <p className="muted">{t('home.credit')}</p>
      </footer>
    </main>
  )
}

function whenOf(time: number | undefined): string {
  return new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' }).format(
    time,
  )
}

function NewTable({ busy, onName }: { busy: boolean; onName(name: string): void }) {
  const [name, setName] = useState('')
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault()
        onName(name.trim() || t('home.defaultName'))
      }}
    >
      <TextField
        label={t('tableName')}
        placeholder={t('home.defaultName')}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={setName}
      />
      <button type="submit" className="button primary large" disabled={busy}>
        {t('home.create')}
      </button>
    </form>
  )
}
