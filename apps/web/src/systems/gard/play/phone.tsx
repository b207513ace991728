import type { OwnPrompt } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { LatestPanel } from '../../../story/latest-panel'
import { useFollowed } from '../../../table/follow'
import { useRoster } from '../../../table/roster'
import { send } from '../../../table/store'
import { Interlude, Turn } from '../../../table/turn'
import { Countdown, useWaitingText } from '../../../table/waiting'
import { Button } from '../../../ui/button'
import { DialogButton } from '../../../ui/dialog'
import { useKeptFocus } from '../../../ui/kept-focus'
import { Orders } from '../orders'
import { companyOf, duellistsOf, type Fight, firstManOf, ladderOf, subFightOf, subFightToShow } from '../scene'
import { Ladder } from '../stage/ladder'
import { Stage } from '../stage/stage'
import { Standing } from '../standing'
import { later, t } from '../words'
import { Cards } from './cards'
import { Choices } from './choices'
import './phone.css'

const Opponents = later(() => import('./opponents'))
const Unpaired = later(() => import('./unpaired'))

export default function Phone({ fight, fighter }: { fight: Fight; fighter: FighterId | undefined }) {
  const { scene } = fight
  const self = scene.fighters[fighter ?? '']
  const followed = useFollowed(fight)
  const focus = useKeptFocus('.choices button')
  const own = subFightOf(scene, fighter)
  const isIn = self?.status === 'standing' && own && own.stage !== 'over'
  // A player with nothing to do watches the live fight.
  const subFight =
    isIn || fight.outcome ? subFightToShow(scene, own ? fighter : followed) : subFightToShow(scene, followed)
  const company = subFight ? companyOf(scene, subFight) : []
  const pair = subFight?.pairs.find(({ between }) => between.some((id) => id === fighter)) ?? subFight?.pairs[0]
  const isFirstMan = !!isIn && firstManOf(own) === fighter
  const prompts = fight.prompts.filter((open) => open.fighter === fighter)
  const prompt = prompts.find(({ sealed }) => !sealed) ?? prompts[0]
  const duellists = pair
    ? duellistsOf(
        scene,
        pair,
        pair.between.find((id) => scene.fighters[id]?.side === self?.side),
      )
    : []

  return (
    <div {...focus} className="gard-phone" data-many={isFirstMan || undefined}>
      <div className="standings">
        {duellists.slice(0, isFirstMan ? 1 : 2).map((one) => (
          <Standing
            key={one.id}
            fighter={one}
            leads={!isFirstMan && pair?.lead === one.id}
            note={one.id === fighter ? t('standing.you') : undefined}
          />
        ))}
      </div>
      {subFight ? (
        <Stage fight={fight} subFight={subFight} left={self?.side} focus={isFirstMan ? undefined : pair} />
      ) : (
        <div />
      )}
      {pair && !isFirstMan ? <Ladder scene={scene} pair={pair} /> : <div />}
      <LatestPanel
        about={company}
        otherwise={t(pair && ladderOf(scene, pair).length === 0 ? 'play.openingHuge' : 'play.opening')}
      />
      <Status fight={fight} company={company} prompt={prompt} fighter={isIn ? fighter : undefined} />
      <div className="choices" key={isFirstMan ? undefined : prompt?.id}>
        <Turn
          fight={fight}
          company={[...(isIn ? company : []), ...(fighter ? [fighter] : [])]}
          fighter={fighter}
          prompt={prompt}
        >
          {isFirstMan && own && fighter && prompt?.fields[0]?.name !== 'part' ? (
            <Opponents scene={scene} subFight={own} fighter={fighter} prompts={prompts} />
          ) : self?.free ? (
            <Unpaired fight={fight} fighter={self} prompt={prompt} />
          ) : prompt ? (
            prompt.fields[0]?.name === 'card' ? (
              <Cards scene={scene} prompt={prompt} />
            ) : (
              <Choices scene={scene} prompt={prompt} />
            )
          ) : (
            <Interlude text={t('play.nothingToDo')} />
          )}
        </Turn>
      </div>
    </div>
  )
}

const CALLS = {
  card: 'yourCard',
  action: 'youLead',
  reaction: 'yourAnswer',
  target: 'yourTarget',
  weapon: 'yourWeapon',
} as const

interface StatusProps {
  fight: Fight
  company: readonly FighterId[]
  prompt: OwnPrompt | undefined
  /** Left out for an onlooker. */
  fighter: FighterId | undefined
}

function Status({ fight, company, prompt, fighter }: StatusProps) {
  const roster = useRoster()
  const { played, awaited } = useWaitingText(fight, company)
  const others = useWaitingText(fight, Object.keys(roster))
  const { orders = {}, pressing, pilot } = roster[fighter ?? ''] ?? {}
  const call = CALLS[prompt?.fields[0]?.name as keyof typeof CALLS] ?? 'yourChoice'
  const count = Object.keys(orders).length

  return (
    <div className="turn">
      <p role="status">
        {pilot && !prompt?.answer ? (
          t('play.piloted')
        ) : prompt && !prompt.sealed && !prompt.barred ? (
          <>
            <span>{played}</span> <b className="your-move">{t(`play.${call}`)}</b>
          </>
        ) : (
          awaited || others.awaited
        )}
      </p>
      <Countdown fight={fight} among={company} />
      {fighter && (pressing || prompt?.again) && (
        <Button
          look="quiet"
          aria-pressed={!!pressing}
          title={t('play.pressOnAbout')}
          onClick={() => send({ type: 'pressOn', fighter, on: !pressing })}
        >
          {t('play.pressOn')}
        </Button>
      )}
      {fighter && (
        <DialogButton
          title={t('orders.title')}
          className="button quiet"
          face={count > 0 ? t('orders.some', { count }) : undefined}
        >
          <p className="muted">{t('orders.about')}</p>
          <Orders fighter={fighter} />
          <p className="muted">{t('play.pressOnAbout')}</p>
        </DialogButton>
      )}
    </div>
  )
}
