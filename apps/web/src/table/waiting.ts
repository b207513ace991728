import type { FightView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { t } from '../words'
import { listed } from '../words/language'
import { useRoster } from './roster'

/** Who among these fighters has played, and who is waited for, in words. The viewer's own are left out. */
export function useWaitingText(fight: FightView, among: readonly FighterId[]): { played: string; awaited: string } {
  const roster = useRoster()
  const names = (sealed: boolean) => {
    const waiting = fight.waiting.filter((one) => one.sealed === sealed && among.includes(one.fighter))
    return [...new Set(waiting.map(({ fighter }) => roster[fighter]))].flatMap((entry) => {
      if (!entry || entry.player === 'you') return []
      return entry.player === 'asleep' && !sealed ? t('waiting.asleep', { name: entry.name }) : entry.name
    })
  }
  const sentence = (key: 'played' | 'for', who: readonly string[]) =>
    who.length > 0 ? t(`waiting.${key}`, { names: listed(who), count: who.length }) : ''
  return { played: sentence('played', names(true)), awaited: sentence('for', names(false)) }
}
