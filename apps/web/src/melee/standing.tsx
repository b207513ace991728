import { SIDES } from '@holmgang/rules/engine'
import type { ReactNode } from 'react'
import { inOrder } from '../table/roster'
import { Meter } from '../ui/fighter/meter'
import { conditionBy, fateText, Nameplate } from '../ui/fighter/standing'
import { t } from '../words'
import type { Facing, Fight, FighterOf, MeleeScreenTypes, PartProps } from './parts'

interface StandingProps<T extends MeleeScreenTypes> extends PartProps<T> {
  fighter: Facing
  note?: string | undefined
  /** Stands in for the name, such as a button. */
  title?: ReactNode
  /** Stands in for the number, such as a field to edit it in. */
  edit?: ReactNode
}

/** A fighter's name, what ails them, and how they are on the whole. Its label is the word `health`. */
export function Standing<T extends MeleeScreenTypes>({ parts, fight, fighter, note, title, edit }: StandingProps<T>) {
  const { status, health, known } = fighter
  const own = parts.notesOf(fighter as FighterOf<T>, fight.scene)
  const whileStanding = [note, ...own, !known && conditionBy(health), known?.modifiers.length && t('standing.modified')]
  // The dying count their way down to death.
  const depth = status === 'out' && health && health.now < 0 && t('standing.belowZero', { points: -health.now })
  return (
    <Nameplate
      fighter={fighter}
      title={title}
      notes={status === 'standing' ? whileStanding : [fateText(status), ...own, depth]}
    >
      {health && (
        <Meter label={parts.words.t('health')} tone="body" rough={!known} {...health}>
          {edit}
        </Meter>
      )}
    </Nameplate>
  )
}

/** The heroes in one column, and the enemies in another. */
export function Sides({ fight, children }: { fight: Fight; children(fighter: Facing): ReactNode }) {
  return SIDES.map((side) => (
    <div key={side} className="side">
      {inOrder(fight.scene.fighters)
        .filter((fighter) => fighter.side === side)
        .map(children)}
    </div>
  ))
}
