import type { GauntletView } from '@holmgang/protocol'
import { Check } from 'lucide-react'
import { useId } from 'react'
import type { OpponentCard } from '../../contract/screens'
import { Portrait } from '../../figures/portrait'
import { useMatches } from '../../match/duellists'
import { t } from './words'
import './tiles.css'

interface TilesProps extends Pick<GauntletView, 'scores'> {
  picked: OpponentCard
  onPick(id: string): void
}

/** All the opponents in order. Those who are not yet reached are shadows. */
export function Tiles({ scores, picked, onPick }: TilesProps) {
  const group = useId()
  return (
    <fieldset className="opponent-tiles firelit" aria-label={t('opponents')}>
      {useMatches().gauntlet.map(({ id, title, wearers }, at) => {
        const state = !scores[id] ? 'locked' : scores[id].wins > 0 ? 'beaten' : 'open'
        return (
          <label key={id} className="tile" data-state={state}>
            <input
              type="radio"
              name={group}
              aria-label={t(`tile.${state}`, { place: at + 1, title })}
              checked={id === picked.id}
              disabled={state === 'locked'}
              onChange={() => onPick(id)}
            />
            {wearers[0] && <Portrait fighter={wearers[0]} of="head" facing={-1} />}
            <b aria-hidden>{at + 1}</b>
            {state === 'beaten' && <Check size={16} strokeWidth={3.5} />}
          </label>
        )
      })}
    </fieldset>
  )
}
