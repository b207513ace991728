import type { FighterId } from '@holmgang/rules'
import type { BattleView, PairView } from '@holmgang/rules/gard'
import { prefer, usePreferences } from '../../../browser/preferences'
import { useTable } from '../../../table/store'
import { Button } from '../../../ui/button'
import { duellistsOf } from '../scene'
import { t } from '../words'
import { type GardPassage, nextTopic } from './topics'
import './lesson.css'

/** One thing at a time, as it comes up. It takes its room from the stage, and never stands in the way of a choice. */
export default function Lesson({ scene, pair, fighter }: { scene: BattleView; pair: PairView; fighter: FighterId }) {
  const story = useTable((table) => table.story) as readonly GardPassage[]
  const learned = usePreferences((preferences) => preferences.learned)
  const topic = nextTopic(scene.settings, story, fighter, learned)
  if (!topic) return null

  const [, other] = duellistsOf(scene, pair, fighter)
  const learn = () => prefer({ learned: [...learned, topic] })
  return (
    <aside className="lesson" aria-label={t('lesson.title')} data-topic={topic}>
      <p role="status">
        <b className="name">{t(`lesson.${topic}.title`)}</b>{' '}
        {t(`lesson.${topic}.text`, { name: other.name, rung: t(`rung.${pair.distance}`) })}
      </p>
      <Button look="primary" value={topic} onClick={learn}>
        {t('lesson.next')}
      </Button>
      <Button look="quiet" aria-label={t('lesson.skipAll')} onClick={() => prefer({ lesson: false })}>
        {t('lesson.skip')}
      </Button>
    </aside>
  )
}
