import { policyOf } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { Suspense } from 'react'
import { usePreferences } from '../../../browser/preferences'
import { StatusLine } from '../../../phone/status-line'
import { Turn } from '../../../phone/turn'
import { Interlude } from '../../../prompts/interlude'
import { useShow } from '../../../show/use-show'
import { LatestPanel } from '../../../story/latest-panel'
import { useTable } from '../../../table/store'
import { useNextFocus } from '../../../ui/keys'
import { t as common } from '../../../words'
import { useFollowed } from '../follow'
import { duellistsOf, type Fight, firstManOf, ladderOf, participantsOf, subFightOf, subFightToShow } from '../scene'
import { Stage } from '../stage'
import { Ladder } from '../stage/ladder'
import { Standing } from '../standing'
import { later, t } from '../words'
import { BetweenBouts } from './between-bouts'
import { Cards } from './cards'
import { Choices } from './choices'
import '../../../phone/phone.css'

const Opponents = later(() => import('./opponents'))
const Lesson = later(() => import('../lesson/lesson'))
const Unpaired = later(() => import('./unpaired'))

export default function Phone({ fight, fighter }: { fight: Fight; fighter: FighterId | undefined }) {
  const { scene } = fight
  const self = scene.fighters[fighter ?? '']
  const focus = useNextFocus('.choices button:not(.odds-button, .ability-button, [data-dead])')
  const isPractice = useTable((table) => policyOf(table.view ?? {}).solo)
  const wantsLesson = usePreferences((preferences) => preferences.lesson)
  const own = subFightOf(scene, fighter)
  const isShowing = useShow((show) => show.isOn && self?.status !== 'standing')
  const isIn = self?.status === 'standing' && own && own.stage !== 'over'
  // A player with nothing to do watches the live fight, once their own has ended on the stage.
  const staysWithOwn = own && (own.stage !== 'over' ? isIn || isShowing : fight.outcome || scene.match?.ended)
  const subFight = subFightToShow(scene, useFollowed(fight, staysWithOwn ? fighter : undefined))
  const participants = subFight ? participantsOf(scene, subFight) : []
  const pair = subFight?.pairs.find(({ between }) => between.some((id) => id === fighter)) ?? subFight?.pairs[0]
  const isFirstMan = !!isIn && firstManOf(own) === fighter
  const prompts = fight.prompts.filter((open) => open.fighter === fighter)
  const prompt = prompts.find(({ sealed }) => !sealed) ?? prompts[0]
  const call = CALLS[prompt?.fields[0]?.name as keyof typeof CALLS]
  const duellists = pair
    ? duellistsOf(
        scene,
        pair,
        pair.between.find((id) => scene.fighters[id]?.side === self?.side),
      )
    : []

  return (
    <div {...focus} className="fight-phone" data-many={isFirstMan || undefined}>
      <div className="standings">
        {duellists.slice(0, isFirstMan ? 1 : 2).map((one) => (
          <Standing
            key={one.id}
            fighter={one}
            leads={!isFirstMan && pair?.lead === one.id}
            note={one.id === fighter ? common('standing.you') : undefined}
          />
        ))}
      </div>
      {subFight ? (
        <Stage fight={fight} subFight={subFight} left={self?.side} focus={isFirstMan ? undefined : pair} />
      ) : (
        <div />
      )}
      {pair && !isFirstMan ? <Ladder scene={scene} pair={pair} /> : <div />}
      <Suspense>
        {isPractice && wantsLesson && isIn && pair && !isFirstMan && (
          <Lesson scene={scene} pair={pair} fighter={self.id} />
        )}
      </Suspense>
      <LatestPanel
        about={participants}
        otherwise={t(pair && ladderOf(scene, pair).length === 0 ? 'play.openingHuge' : 'play.opening')}
      />
      <StatusLine
        fight={fight}
        participants={participants}
        prompt={prompt}
        fighter={isIn ? fighter : undefined}
        call={call ? t(`play.${call}`) : common('play.yourChoice')}
        about={{ orders: t('orders.about'), pressOn: scene.match ? undefined : t('play.pressOnAbout') }}
      />
      <div className="choices" key={isFirstMan ? undefined : prompt?.id}>
        <Turn
          fight={fight}
          participants={[...(isIn ? participants : []), ...(fighter ? [fighter] : [])]}
          fighter={fighter}
          prompt={prompt}
        >
          {prompt?.fields[0]?.name === 'bout' ? (
            <BetweenBouts fight={fight} prompt={prompt} />
          ) : isFirstMan && own && fighter && !ALONE.includes(prompt?.fields[0]?.name ?? '') ? (
            <Opponents scene={scene} subFight={own} fighter={fighter} prompts={prompts} />
          ) : self?.free ? (
            <Unpaired fight={fight} fighter={self} prompt={prompt} />
          ) : prompt ? (
            prompt.fields[0]?.name === 'card' ? (
              <Cards scene={scene} prompt={prompt} />
            ) : (
              <Choices prompt={prompt} />
            )
          ) : (
            <Interlude text={common('play.nothingToDo')} />
          )}
        </Turn>
      </div>
    </div>
  )
}

/** A first man makes these choices for himself, and not toward an opponent. */
const ALONE = ['part', 'nerve']

const CALLS = {
  card: 'yourCard',
  action: 'youLead',
  reaction: 'yourAnswer',
  target: 'yourTarget',
  weapon: 'yourWeapon',
} as const
