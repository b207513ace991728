import type { RosterEntry } from '@holmgang/protocol'
import type { Side } from '@holmgang/rules'
import { SIDES } from '@holmgang/rules/engine'
import { motion } from 'framer-motion'
import { Portrait } from '../figures/portrait'
import { t } from '../show/words'
import { useRoster } from '../table/roster'
import { t as app } from '../words'
import { facingOf, namesOf, useParty } from './party'
import { Screen, sliding, timing } from './screen'
import './versus.css'

const MOST_SHOWN = 3

/** The two sides, as a fight begins. */
export function Versus({ title }: { title: string }) {
  return (
    <Screen name="versus">
      {SIDES.map((side) => (
        <Half key={side} side={side} />
      ))}
      <p className="versus-title">{title}</p>
      <motion.b
        className="versus-mark"
        initial={{ opacity: 0, transform: 'scale(3)' }}
        animate={{ opacity: 1, transform: 'scale(1)' }}
        transition={timing(300, { delay: 0.4, ease: 'backOut' })}
      >
        {t('versus')}
      </motion.b>
    </Screen>
  )
}

function Half({ side }: { side: Side }) {
  const party = useParty(side)
  const [only, second] = party
  return (
    <div className="half" data-side={side}>
      <Figures party={party} side={side} />
      <p>
        <b className="name">{second ? app(`side.${side}`) : only?.name}</b>
        {second && <span>{namesOf(party)}</span>}
      </p>
    </div>
  )
}

function Figures({ party, side }: { party: readonly RosterEntry[]; side: Side }) {
  return (
    <div className="half-figures">
      {party.slice(0, MOST_SHOWN).map(({ id }, at) => (
        <motion.span key={id} {...sliding(`${facingOf(side) * -60}%, 0%`, at * 90)}>
          <Portrait fighter={id} of="whole" facing={facingOf(side)} />
        </motion.span>
      ))}
    </div>
  )
}

/** Those who come into a fight that has begun. */
export function Entrance({ fighters }: { fighters: readonly string[] }) {
  const roster = useRoster()
  const party = fighters.flatMap((id) => roster[id] ?? [])
  const side = party[0]?.side ?? 'enemies'
  return (
    <Screen name="entrance">
      <div className="half" data-side={side}>
        <Figures party={party} side={side} />
        <p>
          <b className="name">{namesOf(party)}</b>
          <span>{t(`arrives.${side}`)}</span>
        </p>
      </div>
    </Screen>
  )
}
