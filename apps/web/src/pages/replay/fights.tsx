import type { Credentials, FightList, ListedFight } from '@holmgang/protocol'
import { Play } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { Link } from 'wouter'
import { systemTitle } from '../../systems/registry'
import { fetchFights } from '../../table/replays'
import { Button } from '../../ui/button'
import { Loading } from '../../ui/notice'
import { t as common } from '../../words'
import { dateOf } from '../../words/formats'
import { replayPath, whoIs } from './address'
import { titleOf, verdictOf } from './titles'
import { t } from './words'
import './fights.css'

export { loadWords } from './words'

/** The table's fights, the latest first. */
export default function Fights({ credentials, onPick }: { credentials: Credentials; onPick(): void }) {
  const [list, setList] = useState<FightList>()
  const [problem, setProblem] = useState<string>()

  async function fetchMore(): Promise<void> {
    const { value, problem } = await fetchFights(credentials, list?.fights.at(-1)?.number)
    setProblem(problem)
    if (value) setList({ ...value, fights: [...(list?.fights ?? []), ...value.fights] })
  }
  const open = useEffectEvent(fetchMore)
  useEffect(() => void open(), [])

  if (!list && !problem) return <Loading />
  return (
    <>
      {list?.fights.length === 0 && <p className="muted">{t('list.empty')}</p>}
      {list && list.fights.length > 0 && (
        <ol className="fights">
          {list.fights.map((fight) => (
            <li key={fight.number}>
              {fight.openedAt === undefined ? (
                <div>
                  <Bill fight={fight} />
                </div>
              ) : (
                <Link href={replayPath(list.table, whoIs(credentials), fight.number)} onClick={onPick}>
                  <Bill fight={fight} />
                  <Play size={20} />
                </Link>
              )}
            </li>
          ))}
        </ol>
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {(problem || list?.more) && (
        <Button onClick={fetchMore}>{problem ? common('tryAgain') : t('list.earlier')}</Button>
      )}
    </>
  )
}

function Bill({ fight }: { fight: ListedFight }) {
  const { number, system, openedAt, outcome, onTable } = fight
  return (
    <span className="bill">
      <span className="caption">
        {t('fight', { number })} · {systemTitle(system)} {onTable && `· ${t('list.onTable')}`}
      </span>
      <span className="name">{titleOf(fight)}</span>
      <span className="muted">
        <b data-side={outcome?.winner}>{verdictOf(fight)}</b> ·{' '}
        {openedAt === undefined ? t('list.notKept') : dateOf(openedAt)}
      </span>
    </span>
  )
}
