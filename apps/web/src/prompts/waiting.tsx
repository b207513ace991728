import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useEffect, useState } from 'react'
import { useNameOf, useRoster } from '../table/roster'
import { useTable } from '../table/store'
import { listedUpTo, t } from '../words'

/** More names than this do not fit a phone's line. */
const MOST_NAMED = 2

/** Who among these fighters has played, and who is waited for, in words. The viewer's own are left out. */
export function useWaitingText(fight: FightView, among: readonly FighterId[]): { played: string; awaited: string } {
  const roster = useRoster()
  const nameOf = useNameOf()
  const names = (sealed: boolean) => {
    const waiting = fight.waiting.filter((one) => one.sealed === sealed && among.includes(one.fighter))
    return [...new Set(waiting.map(({ fighter }) => roster[fighter]))].flatMap((entry) => {
      if (!entry || entry.player === 'you') return []
      return entry.player === 'asleep' && !sealed ? t('waiting.asleep', { name: nameOf(entry.id) }) : nameOf(entry.id)
    })
  }
  const sentence = (key: 'played' | 'for', who: readonly string[]) =>
    who.length > 0 ? t(`waiting.${key}`, { names: listedUpTo(MOST_NAMED, who), count: who.length }) : ''
  return { played: sentence('played', names(true)), awaited: sentence('for', names(false)) }
}

/** The seconds left on the card timer, which the server keeps. */
export function Countdown({ fight, among }: { fight: FightView; among: readonly FighterId[] }) {
  const deadline = fight.waiting.find((one) => one.deadline && among.includes(one.fighter))?.deadline
  return deadline ? <SecondsLeft until={deadline} most={fight.timer} /> : null
}

/** `until` is in the server's time. It includes time for watching the last round, in which the count stands at `most`. */
export function SecondsLeft({ until, most = Infinity }: { until: number; most?: number | undefined }) {
  const skew = useTable((table) => table.skew ?? 0)
  const [, setTick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 250)
    return () => clearInterval(timer)
  }, [])
  return (
    <b role="timer" className="problem countdown">
      {t('waiting.seconds', { seconds: Math.max(0, Math.min(most, Math.ceil((until + skew - Date.now()) / 1000))) })}
    </b>
  )
}
