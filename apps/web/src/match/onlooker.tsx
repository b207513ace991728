import type { FightView, MatchView, TableView } from '@holmgang/protocol'
import { Watching } from '../pages/watch/watch'
import { asPlayer } from '../visits'
import { t } from './words'

/** Whoever comes to a challenge after it has been accepted watches it. */
export default function Onlooker({ view, match, fight }: { view: TableView; match: MatchView; fight: FightView }) {
  return <Watching name={t('watching', match.wins)} fight={fight} credentials={asPlayer(view.code ?? '')} />
}
