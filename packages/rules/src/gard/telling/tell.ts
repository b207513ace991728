import type { FighterId } from '../../engine/side'
import type { Line } from '../../engine/words'
import type { MatchEvent } from '../battle/events'
import { BOUTS_TO_WIN } from '../battle/outcome'
import type { Redacted } from '../views/redaction'
import { tellAbility } from './abilities'
import { tellBlows, tellDamage, tellHurt, tellLocation, tellShot } from './blows'
import { tellAction, tellCards, tellGround, tellLead, tellMovement, tellRead } from './footwork'
import { tellRuling } from './rulings'
import { type GardVoice, weaponWord } from './voice'

export function tell(event: Redacted, voice: GardVoice): Line {
  return { about: subjectsOf(event), ...placeOf(event), ...lineOf(event, voice) }
}

/** An exchange is one pair's round, or a third man's shot. */
function placeOf(event: Redacted): Pick<Line, 'exchange' | 'awaited' | 'minor'> {
  switch (event.type) {
    case 'revealed':
    case 'aimed':
    case 'invoked':
      return { exchange: 'opens', awaited: true }
    case 'used':
      return { exchange: 'strikes' }
    case 'led':
      return event.how === 'given' ? {} : { exchange: 'follows' }
    case 'refilled':
      return event.idle ? { minor: true } : { exchange: 'follows' }
    case 'recovered':
      return event.how === 'idle' ? {} : { exchange: 'follows' }
    default:
      return FOLLOWING.includes(event.type) ? { exchange: 'follows' } : {}
  }
}

const FOLLOWING: readonly Redacted['type'][] = [
  'read',
  'stepped',
  'moved',
  'acted',
  'reacted',
  'exchanged',
  'loosed',
  'struck',
  'hurt',
  'located',
  'forestalled',
  'rested',
  'fell',
  'bloodied',
  'plunged',
  'healed',
  'affected',
]

function subjectsOf(event: Redacted): readonly FighterId[] {
  if ('pair' in event) return event.pair
  if ('use' in event) return [...new Set([...event.use.on, event.use.by])]
  const blow = 'hit' in event ? event.hit : 'shot' in event ? event.shot : undefined
  if (blow) return [blow.on, blow.by]
  if (event.type === 'boutEnded') return event.winners
  if (event.type === 'boutBegan') return event.fighters
  return 'fighter' in event ? [event.fighter] : []
}

function lineOf(event: Redacted, voice: GardVoice): Line {
  const { t, nameOf } = voice
  const name = 'fighter' in event ? nameOf(event.fighter) : ''
  switch (event.type) {
    case 'revealed':
      return tellCards(event, voice)
    case 'read':
      return tellRead(event, voice)
    case 'stepped':
      return tellGround(event, voice)
    case 'moved':
      return tellMovement(event, voice)
    case 'led':
      return tellLead(event, voice)
    case 'acted':
      return tellAction(event, voice)
    case 'reacted':
      return {
        reason: t(event.unable ? 'tell.onlyDefends' : event.forced ? 'tell.mustDefend' : `tell.${event.reaction}`, {
          name,
        }),
        rules: event.unable ? ['G43', 'G48'] : ['G17'],
        minor: true,
      }
    case 'exchanged':
      return tellBlows(event, voice)
    case 'aimed': {
      const reason = event.shot ? t('tell.aims', { name, other: nameOf(event.shot.on) }) : t('tell.holdsFire', { name })
      return { heading: t('round', { round: event.round }), reason, rules: ['G30', 'G31'], minor: true }
    }
    case 'loosed':
      return tellShot(event, voice)
    case 'struck':
      return tellDamage(event, voice)
    case 'hurt':
      return tellHurt(event, voice)
    case 'located':
      return tellLocation(event, voice)
    case 'forestalled': {
      const values = { name: nameOf(event.hit.by), weapon: weaponWord(t, event.hit.weapon) }
      return {
        reason: t(event.yielded ? 'tell.yieldsFirst' : 'tell.forestalled', values),
        weight: 'blow',
        rules: ['G19'],
      }
    }
    case 'rested':
    case 'refilled': {
      const reason = t(`tell.${'idle' in event ? 'idle' : event.type}`, { name })
      return {
        reason,
        result: t('tell.regains', { guard: event.guard }),
        rules: [event.type === 'rested' ? 'G23' : 'G24'],
      }
    }
    case 'recovered':
      return {
        reason: t(`tell.${event.how}`, { name }),
        rules: [event.how === 'rested' ? 'G23' : 'G24'],
        minor: event.how !== 'refilled',
      }
    case 'fell': {
      const result = t('tell.declared.out', { name })
      return { reason: t('tell.tooHurt'), result, brief: result, weight: 'fall', rules: ['G5'] }
    }
    case 'plunged': {
      const result = t('tell.plunged', { name })
      return { reason: t('tell.atTheEdge'), result, brief: result, weight: 'fall', rules: ['G46'] }
    }
    case 'shaken': {
      const result = t(event.status === 'standing' ? 'tell.standsFast' : `tell.declared.${event.status}`, { name })
      return { reason: t('tell.shaken'), result, brief: result, weight: 'fall', rules: ['G49'] }
    }
    case 'invoked':
    case 'used':
    case 'healed':
    case 'affected':
      return tellAbility(event, voice)
    case 'bloodied':
      return {
        reason: t('tell.firstBlood'),
        result: t('tell.declared.yielded', { name }),
        weight: 'fall',
        rules: ['G37'],
      }
    case 'boutEnded':
    case 'boutBegan':
      return tellMatch(event, voice)
    default:
      return tellRuling(event, voice)
  }
}

function tellMatch(event: MatchEvent, { t, nameOf }: GardVoice): Line {
  const rules = ['G41']
  const { bout } = event
  if (event.type === 'boutBegan') return { heading: t('bout', { bout }), reason: t('tell.boutBegins', { bout }), rules }

  const { winner, winners, score } = event
  const ending = { ends: t('bout', { bout }), weight: 'fall', rules } as const
  if (!winner) return { reason: t('tell.boutDrawn', { bout }), result: t('tell.countsForNobody'), ...ending }
  const [won, lost] = [score[winner], score[winner === 'heroes' ? 'enemies' : 'heroes']]
  const name = winners.length === 1 ? nameOf(winners[0] as string) : t(`side.${winner}`)
  const result = t(won >= BOUTS_TO_WIN ? 'tell.matchGoesTo' : 'tell.boutGoesTo', { name, won, lost })
  return { reason: t('tell.boutEnds', { bout }), result, brief: result, ...ending }
}
