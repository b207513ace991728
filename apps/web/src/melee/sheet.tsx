import type { FighterId } from '@holmgang/rules'
import { modifierText } from '@holmgang/rules/melee'
import type { MeleeScreenTypes, PartProps } from './parts'
import { Standing } from './standing'

export default function Sheet<T extends MeleeScreenTypes>({
  parts,
  fight,
  fighter: id,
}: PartProps<T> & { fighter: FighterId }) {
  const fighter = fight.scene.fighters[id]
  if (!fighter?.known) return null
  const modifiers = fighter.known.modifiers.map((modifier) => modifierText(parts.words.t, modifier))
  return (
    <>
      <Standing parts={parts} fight={fight} fighter={fighter} />
      {modifiers.length > 0 && <p>{modifiers.join('; ')}</p>}
      <parts.SheetFacts sheet={fighter.known.sheet} modifiers={fighter.known.modifiers} />
      {parts.SheetTools && <parts.SheetTools fight={fight} fighter={id} />}
    </>
  )
}
