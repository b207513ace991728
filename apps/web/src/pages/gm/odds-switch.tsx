import { useShowsOdds } from '../../table/odds'
import { send } from '../../table/store'
import { Check } from '../../ui/forms/options'
import { t } from '../../words'

export function OddsSwitch() {
  return (
    <Check label={t('showOdds')} checked={useShowsOdds()} onChange={(shown) => send({ type: 'showOdds', shown })} />
  )
}
