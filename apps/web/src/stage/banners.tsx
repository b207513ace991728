import type { FighterId } from '@holmgang/rules'
import { signed } from '@holmgang/rules/engine'
import type { CSSProperties } from 'react'
import { type Banner, type Cue, type KeyedCue, LANDS_AT } from '../contract/cue'
import { lossIn } from '../show/cues'
import type { Seats } from './layout'
import { between, Timed } from './timed'
import { type Staging, staysOf } from './use-stage'

const POP_MS = 190
/** A fall's banner and the numbers of a blow are left this long for the eye. */
const LINGER_MS = 1300

const endOf = ({ at, ms }: KeyedCue) => at + ms
const landingOf = ({ name, at, ms }: KeyedCue) => at + (name === 'blow' ? ms * LANDS_AT : 0)

/** Rays behind a banner, and red at the edges for a wound. */
export function Glare({ staging: { cues } }: { staging: Staging }) {
  return cues.map((cue) => {
    if (cue.sound === 'wound')
      return <Timed key={cue.key} className="flash" opacity={between(landingOf(cue), landingOf(cue))} />
    const isLit = cue.banner && cue.banner.tone !== 'blood'
    return isLit && <Timed key={cue.key} className="rays" opacity={between(cue.at, endOf(cue))} />
  })
}

/** A read's note lies with the cards, and any other with the dice. */
const endsNote = ({ cards, name }: Cue, noted: Cue) => !!cards || (name === 'dice' && !noted.reads)

/** A few large words for a read, a rare roll or a fall, and the small note that some leave behind. */
export function Banners({ staging, seats }: { staging: Staging; seats: Seats }) {
  const coloured = ({ tone, fighter }: Banner) => ({ 'data-tone': tone, 'data-side': seats.sideOf(fighter) })
  const notes = staysOf(staging, (cue) => (cue.banner?.stays ? cue : undefined), endsNote)
  return (
    <>
      {notes.map(({ key, thing: cue, times, until }) => (
        <Timed
          key={key}
          className="stage-note two-lines"
          {...coloured(cue.banner as Banner)}
          opacity={between(times.length > 0 ? endOf(cue) : undefined, until)}
        >
          {cue.banner?.text}
        </Timed>
      ))}
      {staging.cues.map(
        ({ key, name, at, ms, banner }) =>
          banner && (
            <Timed
              key={key}
              className="stage-banner"
              {...coloured(banner)}
              opacity={between(at, at + ms + (name === 'fall' ? LINGER_MS : 0))}
              transform={[
                [at, 'scale(1.7) rotate(-7deg)'],
                [at + POP_MS, `scale(1) rotate(${banner.tone === 'blood' ? -3 : 0}deg)`],
              ]}
            >
              <b>{banner.text}</b>
              {banner.detail && <span>{banner.detail}</span>}
            </Timed>
          ),
      )}
    </>
  )
}

/** A loss of this many points is written twice as large as the least. */
const HEAVY = 20
/** Numbers rise this far behind a fighter, in stage units, clear of the one who struck. */
const BEHIND = 70

/** Numbers that leap from a fighter as the blow lands, the larger the harder it was. */
export function Changes({ staging: { cues }, xOf }: { staging: Staging; xOf(fighter: FighterId): number | undefined }) {
  return cues.flatMap((cue) =>
    (cue.changes ?? []).map((change) => {
      const { fighter, guard, body, dealt } = change
      const [x, at, isNothing] = [xOf(fighter), landingOf(cue), !(guard || body || dealt)]
      if (x === undefined || cue.name === 'read' || (isNothing && cue.name !== 'blow')) return null
      const size = 1 + Math.min(1.4, Math.max(0, lossIn(change)) / HEAVY)
      return (
        <Timed
          key={`${cue.key} ${fighter}`}
          className="changes"
          data-cause={cue.name}
          style={{ '--x': x + Math.sign(x) * BEHIND, '--size': size } as CSSProperties}
          opacity={between(at, at + LINGER_MS)}
          transform={[
            [at, 'translateY(60%) scale(0.3)'],
            [at + POP_MS, 'translateY(0%) scale(1)'],
          ]}
        >
          {!!guard && <span className="to-guard">{signed(guard)}</span>}
          {!!body && <span className="to-body">{signed(body)}</span>}
          {isNothing ? 0 : !!dealt && dealt}
        </Timed>
      )
    }),
  )
}
