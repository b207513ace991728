import type { FighterView } from '@holmgang/rules/gard'
import { POST_DISTANCES } from '@holmgang/rules/gard'
import { FighterButton } from '../../../referee/fighter-menu'
import { type GmTurns, Turns } from '../../../referee/turns'
import { Redo, Undo } from '../../../referee/undo'
import { inOrder } from '../../../table/roster'
import { Button } from '../../../ui/button'
import { Select } from '../../../ui/forms/options'
import { offersTo } from '../offers'
import { PostSelect } from '../post'
import { rule } from '../rule'
import type { Fight } from '../scene'
import { t } from '../words'
import './free.css'

/** The rest of the offers go in a list. */
const MOST_BUTTONS = 3

/** G27, G30: those who stand with no opponent, and what each of them may do. */
export function Free({ fight, turns }: { fight: Fight; turns: GmTurns }) {
  const free = inOrder(fight.scene.fighters).filter((fighter) => fighter.free)
  if (free.length === 0 || fight.outcome) return null
  return (
    <section className="panel free" aria-label={t('free.title')}>
      <ul>
        {free.map((fighter) => (
          <li key={fighter.id} data-side={fighter.side}>
            <FighterButton fighter={fighter.id} />
            {fighter.free?.post && <Post fight={fight} fighter={fighter} />}
            <Offers fight={fight} fighter={fighter} />
            <Redo fight={fight} fighters={[fighter.id]} />
            <Undo fight={fight} fighters={[fighter.id]} />
            <Turns fight={fight} fighters={fighter.free?.post ? [fighter.id] : []} turns={turns} />
          </li>
        ))}
      </ul>
      {free.filter((fighter) => !fighter.free?.joining && !fighter.free?.post).length > 1 && (
        <Button look="primary" onClick={() => rule(fight, { type: 'pairAll' })}>
          {t('free.pairAll')}
        </Button>
      )}
    </section>
  )
}

function Post({ fight, fighter }: { fight: Fight; fighter: FighterView }) {
  return (
    <>
      <PostSelect fight={fight} fighter={fighter} />
      <Select
        hideLabel
        label={t('free.postDistance', { name: fighter.name })}
        options={POST_DISTANCES}
        value={fighter.free?.post?.distance}
        titleOf={(rung) => t('free.from', { rung: t(`rung.${rung}`) })}
        onChange={(distance) => rule(fight, { type: 'post', fighter: fighter.id, distance })}
      />
    </>
  )
}

function Offers({ fight, fighter }: { fight: Fight; fighter: FighterView }) {
  const joining = fight.scene.fighters[fighter.free?.joining ?? '']
  if (joining) {
    return (
      <>
        <span className="muted">{t('free.joining', { name: joining.name })}</span>
        <Button onClick={() => rule(fight, { type: 'free', fighter: fighter.id })}>{t('free.callOff')}</Button>
      </>
    )
  }
  const offers = offersTo(fight.scene, fighter)
  const shown = fighter.free?.post ? [] : offers.slice(0, MOST_BUTTONS)
  const firstObstacle = shown.find((offer) => offer.obstacle)?.obstacle
  return (
    <>
      {shown.map(({ opponent, title, obstacle }) => (
        <Button
          key={opponent}
          disabled={!!obstacle}
          onClick={() => rule(fight, { type: 'join', fighter: fighter.id, opponent })}
        >
          {title}
        </Button>
      ))}
      {offers.length > shown.length && <OfferSelect fight={fight} fighter={fighter} hideLabel />}
      {firstObstacle && <small className="muted">{firstObstacle}</small>}
    </>
  )
}

export function OfferSelect({
  fight,
  fighter,
  hideLabel = false,
}: {
  fight: Fight
  fighter: FighterView
  hideLabel?: boolean
}) {
  const offers = new Map(
    offersTo(fight.scene, fighter).flatMap(({ opponent, title, obstacle }) => (obstacle ? [] : [[opponent, title]])),
  )
  return (
    <Select
      hideLabel={hideLabel}
      label={t('free.opponentOf', { name: fighter.name })}
      placeholder={t('free.takeOn')}
      options={[...offers.keys()]}
      value={undefined}
      titleOf={(opponent) => offers.get(opponent) ?? ''}
      onChange={(opponent) => rule(fight, { type: 'join', fighter: fighter.id, opponent })}
    />
  )
}
