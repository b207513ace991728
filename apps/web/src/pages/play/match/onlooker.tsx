import type { MatchView, TableView } from '@holmgang/protocol'
import { asPlayer } from '../../../browser/visits'
import { t } from '../../../match/words'
import { InSystem } from '../../../systems/registry'
import { Watching } from '../../watch/watch'

export { loadWords } from '../../../match/words'

/** Whoever comes to a challenge after it has been accepted watches it. */
export default function Onlooker({ view, match }: { view: TableView; match: MatchView }) {
  return (
    <InSystem id={view.system}>
      <Watching name={t('watching', match.wins)} view={view} credentials={asPlayer(view.code ?? '')} />
    </InSystem>
  )
}
