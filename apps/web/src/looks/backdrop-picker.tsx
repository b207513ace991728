import { BACKDROPS } from '@holmgang/rules/engine'
import { Check } from 'lucide-react'
import { use, useId } from 'react'
import { Backdrop } from '../figures/arena'
import { send, useTable } from '../table/store'
import { loadWords, t } from './words'
import './looks.css'

export function BackdropPicker() {
  use(loadWords())
  const picked = useTable(({ view }) => view?.backdrop)
  const group = useId()
  return (
    <fieldset className="backdrop-picker">
      <legend>{t('backdrop')}</legend>
      {BACKDROPS.map((backdrop) => (
        <label key={backdrop} className="tile firelit">
          <Backdrop place={backdrop} />
          <input
            type="radio"
            name={group}
            checked={backdrop === picked}
            onChange={() => send({ type: 'setBackdrop', backdrop })}
          />
          <span>
            {backdrop === picked && <Check size={14} strokeWidth={3.5} />} {t(`place.${backdrop}`)}
          </span>
        </label>
      ))}
    </fieldset>
  )
}
