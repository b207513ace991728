import type { Redacted, SeenRoll, ThreadView } from '@holmgang/rules/got'
import { BANDS, isStray, TABLE } from '@holmgang/rules/got'
import type { MeleeScreenTypes, Staging } from '../../melee/parts'
import { type Blow, blow, dice, moment, oneDie } from '../../show/cues'
import { toneOf } from './tone'
import { t } from './words'

const BANNERS = { good: 'side', even: 'guard', bad: 'blood' } as const

/** One roll is the whole exchange, so a bad one is acted out as the opponent's blow. */
export function blowOf(roll: SeenRoll): Blow {
  const {
    fighter: by,
    opponents: [on = by],
    band,
  } = roll
  const tone = toneOf(band)
  if (isStray(roll) || tone === 'even') return { by, on, result: tone === 'even' ? 'parry' : 'miss' }
  return { ...(tone === 'good' ? { by, on } : { by: on, on: by }), result: TABLE[band].atMercy ? 'wound' : 'hit' }
}

export const staging: Staging<MeleeScreenTypes & { scene: ThreadView; event: Redacted }> = {
  kitOf: ({ id, weapon }) => ({ wearer: id, weapon: { name: weapon } }),
  cuesOf(event, _, nameOf) {
    if (event.type !== 'rolled' && event.type !== 'corrected' && event.type !== 'doomed') return []
    const { fighter: by, opponents, face, total, band, death, doom } = event.roll
    const [on = by] = opponents
    const about = [by, on]
    if (event.type === 'doomed') {
      const damage = { fighter: by, title: t('roll.death'), faces: oneDie(death ?? 0, 6), passed: doom !== 'dead' }
      return [{ name: 'chain', ms: 900, about, damage, sound: 'dice', isBig: true }]
    }

    const tone = toneOf(band)
    const isDecisive = !!TABLE[band].atMercy
    const banner = {
      text: t(`band.${band}`),
      tone: isDecisive && tone === 'good' ? 'gold' : BANNERS[tone],
      stays: true,
    } as const
    const named = moment(tone, by, on, banner, nameOf, Math.abs(BANDS.indexOf(band) - BANDS.indexOf('even')))
    return [
      ...dice(about, [{ fighter: by, title: nameOf(by), faces: oneDie(face, 20), total, passed: tone !== 'bad' }], by),
      isDecisive
        ? named
        : { ...named, isBig: false, sound: 'read', highlight: tone === 'even' ? undefined : named.highlight },
      blow(blowOf(event.roll), nameOf),
    ]
  },
}
