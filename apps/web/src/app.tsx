import { Suspense } from 'react'
import { Route, Router, Switch } from 'wouter'
import { HOME } from './browser/addresses'
import Play from './pages/play/play'
import { Fallback } from './ui/fallback'
import { HomeLink, Loading, Notice } from './ui/notice'
import { Toasts } from './ui/toasts'
import { later, t } from './words'

// The phone's page is not among these, since its first card must wait for as few round trips as can be.
const Home = later(() => import('./pages/home/home'))
const NewMatch = later(() => import('./pages/home/new-match'))
const Gm = later(() => import('./pages/gm/gm'))
const Watch = later(() => import('./pages/watch/watch'))
const Overlay = later(() => import('./pages/watch/overlay'))
const Replay = later(() => import('./pages/replay/page'))

export function App() {
  return (
    <Router base={HOME.pathname.slice(0, -1)}>
      <Fallback>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/challenge">
              <NewMatch kind="challenge" />
            </Route>
            <Route path="/practise">
              <NewMatch kind="practice" />
            </Route>
            <Route path="/play/:code?">{({ code }) => <Play key={code} typed={code ?? ''} />}</Route>
            <Route path="/gm/:table">{({ table }) => <Gm key={table} table={table} />}</Route>
            <Route path="/watch/:table/:pass">{(link) => <Watch {...link} />}</Route>
            <Route path="/overlay/:table/:pass">{(link) => <Overlay {...link} />}</Route>
            <Route path="/replay/:table/:who/:fight">
              {(link) => <Replay key={Object.values(link).join()} {...link} />}
            </Route>
            <Notice title={t('notFound.title')} text={t('notFound.text')}>
              <HomeLink />
            </Notice>
          </Switch>
        </Suspense>
      </Fallback>
      <Toasts />
    </Router>
  )
}
