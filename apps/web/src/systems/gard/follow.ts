import type { FighterId } from '@holmgang/rules'
import { useEffect, useEffectEvent, useState } from 'react'
import { isAbout, type KeyedCue } from '../../contract/cue'
import { Camera } from '../../show/camera'
import { useInterest } from '../../show/use-show'
import { useStory } from '../../story/chapters'
import { director } from '../../table/store'
import { type Fight, participantsOf, subFightOf, subFightsOf, subFightToShow } from './scene'

/** Whose sub-fight an onlooker's screen shows: the one that they have pinned, or the GM's spotlight, or else the camera's choice. */
export function useFollowed({ scene, spotlight }: Fight, pinned: FighterId | undefined): FighterId | undefined {
  const [camera] = useState(() => new Camera())
  const latest = useStory().lines.findLast(({ about, minor }) => about?.length && !minor)?.about?.[0]
  const [roamed, setRoamed] = useState(latest)
  const followed = pinned ?? spotlight ?? roamed
  const shown = subFightToShow(scene, followed)
  const others = subFightsOf(scene).filter((each) => each !== shown && each.stage !== 'over').length

  useInterest((cues, after) => {
    if (pinned || !cues.some(({ name, ms }) => ms > 0 && name !== 'entrance')) return false
    if (after.spotlight) return cues.some((cue) => isAbout(cue, [after.spotlight as FighterId]))
    return shown?.stage === 'over' || camera.wants(cues, others, Date.now())
  })

  const follow = useEffectEvent((cues: readonly KeyedCue[]) => {
    const about = cues.flatMap((cue) => (cue.ms > 0 ? cue.about : [])).findLast((id) => subFightOf(scene, id))
    if (!about) return
    camera.played(cues, !shown || !participantsOf(scene, shown).includes(about), Date.now())
    setRoamed(about)
  })
  useEffect(() => director.show.subscribe(({ cues }, before) => cues !== before.cues && follow(cues)), [])

  // A hidden tab acts nothing out, and a stream may be showing it all the same.
  return pinned ?? spotlight ?? (document.hidden ? latest : roamed)
}
