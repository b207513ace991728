import { FighterButton } from '../referee/fighter-menu'
import { SubFightTools } from '../referee/sub-fight-tools'
import { Turns, useGmTurns } from '../referee/turns'
import { PointsInput } from '../ui/forms/points'
import { t } from '../words'
import type { Facing, MeleeScreenTypes, PartProps } from './parts'
import { Sides, Standing } from './standing'
import { trackFields } from './tracks'
import '../referee/board.css'
import './board.css'

/** With more than this, each fighter has less room. */
const A_FEW = 4

/** The whole fight at a glance, with the GM's own choices under it. */
export default function Board<T extends MeleeScreenTypes>({ parts, fight }: PartProps<T>) {
  const { Time, Tools } = parts
  const everyone = Object.keys(fight.scene.fighters)
  const turns = useGmTurns(fight)
  const moment = parts.moment(fight.scene)
  return (
    <div className="board-scroll">
      <article className="panel sub-fight melee" aria-label={moment} data-many={everyone.length > A_FEW || undefined}>
        <header>
          <h2>{moment}</h2>
          {Tools && !fight.outcome && <Tools fight={fight} />}
          <SubFightTools fight={fight} fighters={everyone} alone />
        </header>
        <div className="standings">
          <Sides fight={fight}>{(one) => <Editable key={one.id} parts={parts} fight={fight} fighter={one} />}</Sides>
        </div>
        <parts.Stage fight={fight} />
        <Time fight={fight} />
        <footer>
          <Turns fight={fight} fighters={everyone} turns={turns} idle={t(fight.outcome ? 'gm.over' : 'gm.byItself')} />
        </footer>
      </article>
    </div>
  )
}

/** A lone track is the whole of a fighter's health, and is edited where it stands. */
function Editable<T extends MeleeScreenTypes>(props: PartProps<T> & { fighter: Facing }) {
  const { id, name } = props.fighter
  const [track, another] = trackFields(props)
  const edit =
    track && !another ? <PointsInput {...track} label={t('gm.track', { name, track: track.label })} /> : undefined
  return <Standing {...props} title={<FighterButton fighter={id} />} edit={edit} />
}
