import type { Credentials, TableView } from '@holmgang/protocol'
import { WifiOff } from 'lucide-react'
import { type ReactNode, useEffect, useSyncExternalStore } from 'react'
import { Button } from '../ui/button'
import { useUnsaved } from '../ui/forms/edits'
import { HomeLink, Loading, Notice } from '../ui/notice'
import { t } from '../words'
import { refusalText } from '../words/refusal'
import { openPromptOf } from './progress'
import { connect, useTable } from './store'
import './connection.css'

export function useConnection(credentials: Credentials | undefined): void {
  const wanted = JSON.stringify(credentials)
  useEffect(() => (wanted ? connect(JSON.parse(wanted)) : undefined), [wanted])
}

/** Shows the table once there is one, and until then says what is happening. */
export function Connected({ children }: { children: (view: TableView) => ReactNode }) {
  const status = useTable((table) => table.status)
  const refusal = useTable((table) => table.refusal)
  const view = useTable((table) => table.view)
  useWakeLock()
  useUnsaved(useTable((table) => table.status === 'offline' && table.unacknowledged.length > 0))

  if (refusal) {
    return (
      <Notice title={t('connection.refused')} text={refusalText(refusal)}>
        <Button onClick={() => location.reload()}>{t('tryAgain')}</Button>
        <HomeLink />
      </Notice>
    )
  }
  // A view that no connection has brought is a replay's, on its way out.
  if (!view || status === 'connecting') {
    return status === 'offline' ? (
      <Notice title={t('connection.unreachable')} text={t('connection.check')} />
    ) : (
      <Loading />
    )
  }
  return (
    <>
      <Title view={view} />
      <div role="status">
        {status === 'offline' && (
          <p className="offline">
            <WifiOff size={18} /> {t('connection.offline')}
          </p>
        )}
      </div>
      {children(view)}
    </>
  )
}

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener('visibilitychange', changed)
  return () => document.removeEventListener('visibilitychange', changed)
}

/** A hidden tab's title is all that can be seen of it. */
function Title({ view }: { view: TableView }) {
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden)
  return <title>{`${isHidden && openPromptOf(view) ? `${t('play.yourChoice')} ` : ''}${view.name} · Holmgang`}</title>
}

/** Keeps the screen lit at the table. P16: over plain HTTP there is no wake lock, and play goes on without. */
function useWakeLock(): void {
  useEffect(() => {
    const left = new AbortController()
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    // The browser lets go whenever the page is hidden, and refuses on a low battery. Safari refuses except in a tap.
    const hold = () => {
      if (document.visibilityState !== 'visible') return
      lock = navigator.wakeLock?.request().catch(() => {
        document.addEventListener('click', hold, { once: true, capture: true, signal: left.signal })
        return undefined
      })
    }
    hold()
    document.addEventListener('visibilitychange', hold, { signal: left.signal })
    return () => {
      left.abort()
      lock?.then((sentinel) => sentinel?.release())
    }
  }, [])
}
