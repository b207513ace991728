import type { FrayView, Redacted, SeenTrial } from '@holmgang/rules/veus'
import { distanceOf, pairKey } from '@holmgang/rules/veus'
import type { Throw } from '../../contract/cue'
import type { MeleeScreenTypes, Staging } from '../../melee/parts'
import { blow, dice, moment, oneDie, reveal, step } from '../../show/cues'
import { inScene } from '../../show/script'
import { t as show } from '../../show/words'
import { Overlay } from './overlay'
import { t } from './words'

const GAPS = { long: 220, short: 116 }

function throwOf({ fighter, face, passed, known }: SeenTrial, title: string, verdict?: string): Throw {
  return {
    fighter,
    title,
    faces: oneDie(face, 100),
    needs: known && Math.max(0, Math.min(100, known.needs)),
    passed,
    verdict,
  }
}

export const staging: Staging<MeleeScreenTypes & { scene: FrayView; event: Redacted }> = {
  kitOf: ({ id, weapon }) => ({ wearer: id, weapon: { name: weapon } }),
  Overlay,
  gapOf: (scene, one, other) => GAPS[distanceOf(scene, [one, other])],
  cuesOf(event, _, nameOf) {
    if (event.type === 'revealed') {
      const { pair, cards, from, to } = event
      const laid = ([0, 1] as const).map((at) => ({ fighter: pair[at], toward: pair[at ? 0 : 1], card: cards[at] }))
      const moved = inScene<FrayView>((scene) => ({ ...scene, distances: { ...scene.distances, [pairKey(pair)]: to } }))
      return [...reveal(laid), ...(from === to ? [] : [step(pair, moved)])]
    }
    if (!('by' in event)) return []
    const { by, on } = event
    const attacks = show('attacks', { name: nameOf(by) })

    switch (event.type) {
      case 'attacked': {
        const { passed } = event.trial
        const thrown = dice([by, on], [throwOf(event.trial, attacks, passed ? undefined : show('verdict.wide'))], by)
        return passed ? thrown : [...thrown, blow({ by, on, result: 'miss' }, nameOf)]
      }
      case 'defended': {
        const { passed } = event.trial
        const throws = [
          { fighter: by, title: attacks, faces: oneDie(event.against, 100), passed: true, isOld: true },
          throwOf(event.trial, show('defends', { name: nameOf(on) }), show(passed ? 'verdict.held' : 'verdict.late')),
        ]
        return [...dice([by, on], throws, by), ...(passed ? [blow({ by, on, result: 'parry' }, nameOf)] : [])]
      }
      case 'damaged': {
        const struck = blow({ by, on, result: 'wound', changes: [{ fighter: on, body: -event.points }] }, nameOf)
        const banner = { text: t('givesOut', { part: t(`track.${event.part}`) }), tone: 'blood', stays: true } as const
        return event.spent ? [struck, moment('part', by, on, banner, nameOf)] : [struck]
      }
      default:
        return []
    }
  },
}
