import type { Line } from '../../engine/words'
import type { GardEvent } from '../events'
import { tellBlows, tellDamage } from './blows'
import { tellCards, tellLead, tellMovement } from './footwork'
import { tellSettings } from './rulings'
import { type GardVoice, weaponWord } from './voice'

export function tell(event: GardEvent, voice: GardVoice): Line {
  const { t, nameOf } = voice
  const name = 'fighter' in event ? nameOf(event.fighter) : ''
  switch (event.type) {
    case 'revealed':
      return tellCards(event, voice)
    case 'moved':
      return tellMovement(event, voice)
    case 'led':
      return tellLead(event, voice)
    case 'acted':
      return { reason: t(`tell.${event.action}`, { name }), rules: ['G17'], minor: event.action === 'attack' }
    case 'reacted':
      return {
        reason: t(event.forced ? 'tell.mustDefend' : `tell.${event.reaction}`, { name }),
        rules: ['G17'],
        minor: true,
      }
    case 'exchanged':
      return tellBlows(event, voice)
    case 'struck':
      return tellDamage(event, voice)
    case 'forestalled': {
      const values = { name: nameOf(event.hit.by), weapon: weaponWord(t, event.hit.weapon) }
      return { reason: t('tell.forestalled', values), rules: ['G19'] }
    }
    case 'rested':
      return { reason: t('tell.rested', { name }), result: t('tell.regains', { guard: event.guard }), rules: ['G23'] }
    case 'refilled':
      return { reason: t('tell.refilled', { name }), result: t('tell.regains', { guard: event.guard }), rules: ['G24'] }
    case 'fell':
      return { reason: t('tell.noBodyLeft'), result: t('tell.out', { name }), rules: ['G5'] }
    case 'roundEnded':
      return { reason: t('tell.roundEnded'), minor: true }
    case 'adjusted':
      return { reason: t(`tell.adjusted.${event.track}`, { name, from: event.from, to: event.to }) }
    case 'placed':
      return { reason: t('tell.placed', { from: t(`rung.${event.from}`), to: t(`rung.${event.to}`) }) }
    case 'pronounced':
      return { reason: t('tell.gmSays'), result: t(event.dead ? 'tell.dead' : 'tell.lives', { name }), rules: ['G5'] }
    case 'settled':
      return tellSettings(event.settings, voice)
  }
}
