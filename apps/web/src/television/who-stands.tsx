import type { Side } from '@holmgang/rules'
import { SIDES } from '@holmgang/rules/engine'
import { motion } from 'framer-motion'
import { X } from 'lucide-react'
import { type ReactNode, use } from 'react'
import { Portrait } from '../figures/portrait'
import { loadWords, t } from '../show/words'
import { fateText } from '../ui/fighter/standing'
import { t as app } from '../words'
import { facingOf, useParty } from './party'
import './who-stands.css'

/** With more than this, the count is all that there is room for. */
const MOST_FACES = 8

/** Everyone in a battle, whichever part of it is on the stage. The fallen move to the edges. */
export function WhoStands() {
  use(loadWords())
  return (
    <div className="who-stands">
      {SIDES.map((side) => (
        <Party key={side} side={side} />
      ))}
    </div>
  )
}

function Party({ side }: { side: Side }) {
  const party = useParty(side).sort(
    (one, other) => Number(other.status === 'standing') - Number(one.status === 'standing'),
  )
  const count = party.filter(({ status }) => status === 'standing').length
  return (
    <ul data-side={side} aria-label={app(`side.${side}`)}>
      <li className="count">{t('standing', { count, all: party.length })}</li>
      {party.slice(0, MOST_FACES).map(({ id, name, status = 'standing' }) => (
        <motion.li key={id} layout layoutDependency={count} data-fallen={status !== 'standing' || undefined}>
          <Portrait fighter={id} of="head" facing={facingOf(side)} />
          {status !== 'standing' && <X role="img" aria-label={fateText(status)} />}
          <span className="name">{name}</span>
        </motion.li>
      ))}
    </ul>
  )
}

/** A fighter's bars, with their face beside them. */
export function Faced({
  fighter: { id, side },
  children,
}: {
  fighter: { id: string; side: Side }
  children: ReactNode
}) {
  return (
    <div className="faced" data-side={side}>
      <Portrait fighter={id} of="head" facing={facingOf(side)} />
      {children}
    </div>
  )
}
