import { type EntrantId, type Night, type Slot, slotsOf } from '@holmgang/protocol/night'
import { SIDES } from '@holmgang/rules/engine'
import type { CSSProperties } from 'react'
import { Entrant } from './entrant'
import { roundTitle } from './titles'
import './bracket.css'

interface BracketProps {
  night: Night
  final: Slot
}

/** A tree with more rounds than this has its two halves face each other, which leaves its names large enough. */
const ROUNDS_ABREAST = 4

/** How many rounds a television shows. Those that have been played make way once the rest fit abreast. */
function roundsShown(final: Slot): number {
  const ties = slotsOf(final).filter(({ from }) => from)
  const roundsIn = (slots: Slot[]) => 1 + Math.max(0, ...slots.map(({ round }) => round))
  return Math.min(roundsIn(ties), Math.max(ROUNDS_ABREAST, roundsIn(ties.filter(({ isSettled }) => !isSettled))))
}

export const isFolded = (final: Slot) => roundsShown(final) > ROUNDS_ABREAST

/** The whole knockout as a tree, for a wide screen. */
export function Tree({ night, final }: BracketProps) {
  const shown = roundsShown(final)
  const feedsOf = ({ from }: Slot) => from?.filter((feed) => feed.from && feed.round < shown) ?? []
  function rowsOf(slot: Slot): number {
    const feeds = feedsOf(slot)
    return Math.max(1, feeds.length * Math.max(0, ...feeds.map(rowsOf)))
  }
  function branch(slot: Slot, at: number) {
    const feeds = feedsOf(slot)
    return (
      <div key={at} className="branch">
        {feeds.length > 0 && <div className="feeds">{feeds.map(branch)}</div>}
        <Tie night={night} slot={slot} />
      </div>
    )
  }

  const folded = isFolded(final)
  const inward = Array.from({ length: shown }, (_, at) => shown - 1 - at)
  const rounds = folded ? [...inward, ...inward.toReversed().slice(1)] : inward
  const rows = folded ? Math.max(...feedsOf(final).map(rowsOf)) : rowsOf(final)
  const [left, right] = final.from as readonly [Slot, Slot]
  return (
    <div className="tree" style={{ '--columns': rounds.length, '--rows': rows } as CSSProperties}>
      <ol aria-hidden="true">
        {[...rounds.entries()].map(([column, round]) => (
          <li key={column} className="caption">
            {roundTitle(round, 'rounds')}
          </li>
        ))}
      </ol>
      {folded ? (
        <div className="folded">
          <div className="feeds">{left.from && branch(left, 0)}</div>
          <Tie night={night} slot={final} />
          <div className="feeds">{right.from && branch(right, 1)}</div>
        </div>
      ) : (
        branch(final, 0)
      )}
    </div>
  )
}

/** The knockout as a list of its rounds, for a narrow screen. Those that are over come last. */
export function Rounds({ night, final, own }: BracketProps & { own?: EntrantId | undefined }) {
  const ties = slotsOf(final).filter(({ from }) => from?.some(({ holder }) => holder))
  const rounds = [...new Set(ties.map(({ round }) => round))].sort((one, other) => other - one)
  const inRound = (round: number) => ties.filter((slot) => slot.round === round)
  const isOver = (round: number) => inRound(round).every(({ isSettled }) => isSettled)
  return [...rounds.filter((round) => !isOver(round)), ...rounds.filter(isOver).reverse()].map((round) => (
    <section key={round} className="round">
      <h2 className="caption">{roundTitle(round, 'rounds')}</h2>
      {inRound(round).map((slot) => (
        <Tie key={slot.from?.map(({ holder }) => holder).join()} night={night} slot={slot} own={own} />
      ))}
    </section>
  ))
}

function Tie({ night, slot, own }: { night: Night; slot: Slot; own?: EntrantId | undefined }) {
  const { from = [], match, isSettled, holder: winner } = slot
  const isLive = !!match && !isSettled
  return (
    <div className="tie" data-live={isLive || undefined}>
      {[...from.entries()].map(([at, { holder = '' }]) => (
        <Entrant
          key={at}
          entrant={night.entrants[holder]}
          data-out={(isSettled && holder !== winner) || undefined}
          data-side={isLive ? SIDES[match.between.indexOf(holder)] : undefined}
          aria-current={holder === own}
        >
          <b>{match?.score?.[match.between.indexOf(holder)] ?? (holder === winner && '✓')}</b>
        </Entrant>
      ))}
    </div>
  )
}
