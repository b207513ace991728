import type { Credentials } from '@holmgang/protocol'
import { ArrowLeft, Download, Link2, ScrollText, Settings2 } from 'lucide-react'
import { Suspense } from 'react'
import { Link } from 'wouter'
import { gmPath, playPath, watchPath } from '../../browser/addresses'
import { prefer, usePreferences } from '../../browser/preferences'
import { MuteButton, useSoundPlace } from '../../show/sound/setting'
import Log from '../../story/log'
import { systemTitle } from '../../systems/registry'
import { useTable } from '../../table/store'
import { Appearance } from '../../ui/appearance'
import { Button } from '../../ui/button'
import { DialogButton } from '../../ui/dialog'
import { download } from '../../ui/forms/files'
import { Check } from '../../ui/forms/options'
import { Loading } from '../../ui/notice'
import { t as common } from '../../words'
import { isNarrow } from './address'
import { Chart } from './chart'
import { chronicleOf } from './chronicle'
import { Controls } from './controls'
import { FightsButton } from './fights-button'
import { useProjector } from './projector'
import { type Reel, stepAt } from './reel'
import { ReviewButton } from './review-button'
import { Share } from './share'
import { Summary } from './summary'
import { billOf, titleOf } from './titles'
import { t } from './words'
import './theatre.css'

interface TheatreProps {
  reel: Reel
  table: string
  credentials: Credentials
  /** Where it opens. */
  step: number
  /** Fetches the fight again, to open at a step. */
  onFetch(step: number): void
}

export function Theatre({ reel, table, credentials, step, onFetch }: TheatreProps) {
  const { replay, screens } = reel
  const projector = useProjector(reel, step)
  const fight = useTable(({ view }) => view?.fight)
  useSoundPlace('quiet')
  const title = titleOf(billOf(reel))
  const isAtTable = credentials.role !== 'spectator' || !isNarrow(credentials.pass)
  const exportChronicle = () =>
    download(
      `${replay.name} - ${t('fight', { number: replay.number })}.md`,
      new Blob([chronicleOf(reel)], { type: 'text/markdown' }),
    )

  return (
    <div className="replay">
      <title>{`${title} · Holmgang`}</title>
      <header>
        {isAtTable && (
          <Link href={pageOf(credentials)} className="button quiet" aria-label={t('back')} title={t('back')}>
            <ArrowLeft size={20} />
          </Link>
        )}
        <p>
          <span className="caption">
            {[t('controls.title'), t('fight', { number: replay.number }), systemTitle(replay.system), replay.name].join(
              ' · ',
            )}
          </span>
          <span className="name">{title}</span>
        </p>
        {isAtTable && <FightsButton credentials={credentials} className="button quiet" asIcon />}
        <MuteButton />
        <Display />
      </header>
      <main>
        <div className="replay-screen">
          <Suspense fallback={<Loading />}>{fight && <screens.Watch fight={fight} />}</Suspense>
        </div>
        <Controls reel={reel} projector={projector} />
      </main>
      <aside className="panel stack" aria-label={t('summary.title')}>
        {reel.last.outcome && (
          <ReviewButton credentials={credentials} fight={{ number: replay.number, scene: reel.last.scene }} />
        )}
        <div className="replay-tools">
          <DialogButton
            title={t('link.title')}
            face={
              <>
                <Link2 size={20} /> {t('link.title')}
              </>
            }
          >
            <Share reel={reel} table={table} place={projector.place} />
          </DialogButton>
          <Button onClick={exportChronicle}>
            <Download size={20} /> {t('chronicle.export')}
          </Button>
          <DialogButton
            title={common('log.title')}
            face={
              <>
                <ScrollText size={20} /> {t('controls.log')}
              </>
            }
          >
            <Log />
          </DialogButton>
        </div>
        {replay.onTable && !replay.later && !reel.last.outcome && isAtTable && (
          <Button onClick={() => onFetch(stepAt(reel, projector.place))}>{t('controls.newer')}</Button>
        )}
        <Parts reel={reel} onFetch={onFetch} />
        <Chart reel={reel} place={projector.place} onPick={projector.goTo} />
        <Summary reel={reel} />
      </aside>
    </div>
  )
}

function pageOf(credentials: Credentials): string {
  if (credentials.role === 'spectator') return watchPath(credentials.table, credentials.pass)
  return credentials.role === 'gm' ? gmPath(credentials.table) : playPath(credentials.code)
}

function Display() {
  const keys = usePreferences((preferences) => preferences.keys)
  const title = common('look.title')
  return (
    <DialogButton title={title} label={title} face={<Settings2 size={18} />} className="button quiet">
      <Check label={t('controls.keys')} checked={keys} onChange={(on) => prefer({ keys: on })} />
      <Appearance />
    </DialogButton>
  )
}

function Parts({ reel: { replay }, onFetch }: Pick<TheatreProps, 'reel' | 'onFetch'>) {
  const { earlier, later } = replay
  if (!earlier && !later) return null
  return (
    <div className="row">
      <p className="muted">{t('controls.part')}</p>
      {earlier && <Button onClick={() => onFetch(earlier)}>{t('controls.earlierPart')}</Button>}
      {later && <Button onClick={() => onFetch(later)}>{t('controls.laterPart')}</Button>}
    </div>
  )
}
