import type { NewTable } from '@holmgang/protocol'
import { LONGEST_NAME } from '@holmgang/rules/engine'
import { ChevronDown, Dices, Skull, Swords, Target, Trophy } from 'lucide-react'
import { useState } from 'react'
import { Link, useLocation } from 'wouter'
import { gmPath, playPath } from '../../browser/addresses'
import { pastVisits } from '../../browser/visits'
import { MAIN_SYSTEM, SYSTEM_IDS, sampleTermsOf, systemTitle } from '../../systems/registry'
import { Appearance } from '../../ui/appearance'
import { Button } from '../../ui/button'
import { DialogButton } from '../../ui/dialog'
import { FileButton } from '../../ui/forms/files'
import { Form } from '../../ui/forms/form'
import { Options } from '../../ui/forms/options'
import { TextField } from '../../ui/forms/text-field'
import { t } from '../../words'
import { dateOf } from '../../words/formats'
import { language } from '../../words/language'
import { JoinForm } from '../join-form'
import { Door } from './door'
import { importTable, makeTable, useEnter } from './enter'
import { begunGauntlet, isGone, makeGauntlet } from './gauntlet'
import { PasswordDialog } from './password'
import { Poster } from './poster'
import './home.css'

/** A laptop has room to show from the start what a GM can do. */
const WIDE = '(min-width: 760px)'

export default function Home() {
  const [, navigate] = useLocation()
  const [enter, isBusy] = useEnter()
  const [system, setSystem] = useState(MAIN_SYSTEM)
  const [isRunning, setRunning] = useState(() => matchMedia(WIDE).matches)
  const [isChoosing, setChoosing] = useState(false)
  const [isLooking, setLooking] = useState(false)
  const isMain = system === MAIN_SYSTEM
  const rules = systemTitle(system)

  const sample = (kind: 'duel' | 'battle' | 'practice', more?: Partial<NewTable>) =>
    enter(
      (key) => makeTable({ key, name: t(`home.name.${kind}`), sample: system, kind, language, ...more }),
      kind === 'practice' ? 'player' : 'gm',
    )

  async function toGauntlet() {
    const code = begunGauntlet()
    setLooking(true)
    if (code && !(await isGone(code))) navigate(playPath(code))
    else enter(makeGauntlet, 'player')
    setLooking(false)
  }

  return (
    <main className="home">
      <header className="firelit">
        <Poster />
        <h1>Holmgang</h1>
        <p>{t('home.tagline')}</p>
      </header>
      <div className="doors">
        <Door
          className="lit"
          icon={Swords}
          title={t('home.challenge')}
          about={t('home.challengeAbout')}
          onClick={() => navigate('/challenge')}
        />
        <Door
          icon={Target}
          title={t('home.practice')}
          about={isMain ? t('home.practiceAbout') : t('home.practiceIn', { rules })}
          disabled={isBusy}
          onClick={() => (isMain ? navigate('/practise') : sample('practice'))}
        />
        <div className="small-doors">
          <Door
            icon={Skull}
            title={t('home.gauntlet')}
            about={t(begunGauntlet() ? 'home.gauntletBegun' : 'home.gauntletAbout')}
            disabled={isBusy || isLooking}
            onClick={toGauntlet}
          />
          <Door
            icon={Trophy}
            title={t('home.night')}
            about={t('home.nightAbout')}
            disabled={isBusy}
            onClick={() => enter((key) => makeTable({ key, name: t('home.night'), kind: 'night' }), 'gm')}
          />
        </div>
        <section className="opening">
          <Door
            icon={Dices}
            title={t('home.run')}
            about={isMain ? t('home.runAbout') : t('home.runIn', { rules })}
            aria-expanded={isRunning}
            onClick={() => setRunning(!isRunning)}
          />
          {isRunning && (
            <div className="ways">
              <Button disabled={isBusy} onClick={() => sample('duel', { terms: sampleTermsOf(system) })}>
                {t('home.duel')}
              </Button>
              <Button disabled={isBusy} onClick={() => sample('battle')}>
                {t('home.battle')}
              </Button>
              <DialogButton title={t('home.own')}>
                <OwnTable isBusy={isBusy} onName={(name) => enter((key) => makeTable({ key, name, system }), 'gm')} />
              </DialogButton>
              <FileButton label={t('home.import')} onFile={(file) => enter((key) => importTable(key, file), 'gm')} />
            </div>
          )}
        </section>
        <JoinForm />
        <Button look="quiet other-rules" aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
          {isMain ? t('home.otherRules') : t('home.rulesPicked', { rules })} <ChevronDown size={16} />
        </Button>
        {isChoosing && (
          <div ref={showWhole}>
            <Options
              hideLabel
              label={t('setup.system')}
              options={SYSTEM_IDS}
              value={system}
              titleOf={systemTitle}
              onChange={setSystem}
            />
          </div>
        )}
      </div>
      <Visits />
      <PasswordDialog />
      <footer className="row fields">
        <Appearance />
        <p className="muted">{t('home.credit')}</p>
      </footer>
    </main>
  )
}

/** On a phone it opens below the screen's edge. */
function showWhole(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

function Visits() {
  const visits = pastVisits()
  if (visits.length === 0) return null
  return (
    <section className="stack visits">
      <h2>{t('home.yourTables')}</h2>
      <ul>
        {visits.map(({ path, name, at }) => (
          <li key={path}>
            <Link href={path} className="panel">
              <span className="name">{name}</span>
              <span className="muted">
                {t(path.startsWith(gmPath('')) ? 'home.asGm' : 'home.asPlayer', { when: dateOf(at) })}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  )
}

function OwnTable({ isBusy, onName }: { isBusy: boolean; onName(name: string): void }) {
  const [name, setName] = useState('')
  return (
    <Form className="stack" onSend={() => onName(name.trim() || t('home.defaultName'))}>
      <TextField
        label={t('tableName')}
        placeholder={t('home.defaultName')}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={setName}
      />
      <Button type="submit" look="primary large" disabled={isBusy}>
        {t('home.create')}
      </Button>
    </Form>
  )
}
