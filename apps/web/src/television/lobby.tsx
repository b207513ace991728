import type { TableView } from '@holmgang/protocol'
import { SIDES } from '@holmgang/rules/engine'
import { AnimatePresence, motion } from 'framer-motion'
import { Backdrop } from '../figures/arena'
import { Portrait } from '../figures/portrait'
import { t } from '../show/words'
import { inOrder } from '../table/roster'
import { t as app } from '../words'
import { Invitation } from './invitation'
import { facingOf } from './party'
import { Screen } from './screen'
import './lobby.css'

/** A library may hold hundreds. Those with a player come first. */
const MOST_OF_A_SIDE = 5

/** Between fights: who is at the table, and the way to join them. */
export function Lobby({ view: { name, roster, code, inviting } }: { view: TableView }) {
  const everyone = inOrder(roster).sort((one, other) => Number(one.player === 'gm') - Number(other.player === 'gm'))
  const [heroes = [], enemies = []] = SIDES.map((side) => everyone.filter((entry) => entry.side === side))
  // Enemies are often kept for a surprise, and then the heroes have both halves.
  const half = Math.ceil(heroes.length / 2)
  const halves = enemies.length > 0 ? [heroes, enemies] : [heroes.slice(0, half), heroes.slice(half)]
  return (
    <Screen name="lobby-screen">
      <Backdrop />
      <hgroup>
        <h1>{name}</h1>
        <p>{app('watch.noFight')}</p>
      </hgroup>
      <AnimatePresence>{inviting && code && <Invitation code={code} />}</AnimatePresence>
      {SIDES.map((place, at) => {
        const party = halves[at] ?? []
        const side = party[0]?.side ?? place
        return (
          <ul key={place} className="party" data-side={side} aria-label={app(`side.${side}`)}>
            <AnimatePresence initial={false}>
              {party.slice(0, MOST_OF_A_SIDE).map(({ id, name: own }) => (
                <motion.li key={id} layout initial={{ opacity: 0 }} animate={{ opacity: 1 }} exit={{ opacity: 0 }}>
                  <Portrait fighter={id} of="whole" facing={facingOf(place)} />
                  <span className="name">{own}</span>
                </motion.li>
              ))}
            </AnimatePresence>
            {party.length > MOST_OF_A_SIDE && (
              <li className="more">{t('others', { count: party.length - MOST_OF_A_SIDE })}</li>
            )}
          </ul>
        )
      })}
    </Screen>
  )
}
