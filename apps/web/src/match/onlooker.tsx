import type { MatchView, TableView } from '@holmgang/protocol'
import { asPlayer } from '../browser/visits'
import { Watching } from '../pages/watch/watch'
import { InSystem } from '../systems/registry'
import { t } from './words'

/** Whoever comes to a challenge after it has been accepted watches it. */
export default function Onlooker({ view, match }: { view: TableView; match: MatchView }) {
  return (
    <InSystem id={view.system}>
      <Watching name={t('watching', match.wins)} view={view} credentials={asPlayer(view.code ?? '')} />
    </InSystem>
  )
}
