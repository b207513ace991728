import type { CalledRoll as Called } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { Interlude } from '../../prompts/interlude'
import { send, useTable } from '../../table/store'
import { SendButton } from '../../ui/forms/form'
import { diceWords } from '../../words/formats'
import { FacesInput } from '../real-dice'
import { t } from './words'

export { loadWords } from './words'

export default function CalledRoll({ fight, fighter, roll }: { fight: number; fighter: FighterId; roll: Called }) {
  const { expression, label, total } = roll
  const hasRealDice = useTable((table) => !!table.view?.roster[fighter]?.dice)
  const dice = diceWords(expression)
  const make = (faces?: readonly number[]) => send({ type: 'rollCalled', fight, fighter, expression, faces })

  if (total !== undefined) return <Interlude title={t('rolled', { total })} text={t('gmDecides')} />
  if (hasRealDice) {
    const call = `${t('calls', { dice })}${label ? ` [${label}]` : ''}.`
    const field = { kind: 'roll', name: 'called', dice: expression } as const
    return <FacesInput pad key={expression} field={field} call={call} onFaces={make} onRollForMe={() => make()} />
  }
  return (
    <Interlude title={t('calls', { dice })} text={label}>
      <SendButton look="primary large" onSend={make}>
        {t('roll', { dice })}
      </SendButton>
    </Interlude>
  )
}
