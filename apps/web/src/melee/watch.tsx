import { Commentary } from '../television/commentary'
import { Faced } from '../television/who-stands'
import type { MeleeScreenTypes, PartProps } from './parts'
import { Sides, Standing } from './standing'

export default function Watch<T extends MeleeScreenTypes>({ parts, fight }: PartProps<T>) {
  return (
    <div className="fight-watch">
      <div className="standings">
        <h1>{parts.moment(fight.scene)}</h1>
        <Sides fight={fight}>
          {(one) => (
            <Faced key={one.id} fighter={one}>
              <Standing parts={parts} fight={fight} fighter={one} />
            </Faced>
          )}
        </Sides>
      </div>
      <parts.Stage fight={fight} />
      <parts.Time fight={fight} />
      <Commentary fight={fight} participants={Object.keys(fight.scene.fighters)} opening={parts.words.t('opening')} />
    </div>
  )
}
