import type { FighterId } from '../../engine/side'
import { diceText, type Line } from '../../engine/words'
import type { Redacted } from '../views/redaction'
import { modifierText } from './rulings'
import { type GardVoice, opposed, weaponWord } from './voice'

type OfAbility = Extract<Redacted, { type: 'invoked' | 'used' | 'healed' | 'affected' }>

export function tellAbility(event: OfAbility, voice: GardVoice): Line {
  const { t, nameOf } = voice
  const { by, on, ability } = event.use
  const isOnSelf = on.length === 1 && on[0] === by
  const values = { name: nameOf(by), ability: weaponWord(t, ability), others: on.map(nameOf).join(', ') }
  const uses = t(isOnSelf ? 'tell.uses' : 'tell.usesOn', values)
  switch (event.type) {
    case 'invoked':
      return {
        heading: t('round', { round: event.round }),
        reason: t('tell.readies', values),
        rules: ['G43'],
        minor: true,
      }
    case 'used': {
      const fails = event.rolls[0]?.grade === 'failure'
      const result = t(fails ? 'tell.fails' : 'tell.works')
      const outcome =
        event.rolls.length > 0 ? { result, brief: fails ? t('brief.fails', values) : uses } : { brief: uses }
      // It weighs as much as what it does, so that a short account says where the harm or the help came from.
      return {
        reason: uses,
        ...outcome,
        weight: fails ? 'blow' : 'harm',
        ...opposed(voice, event.rolls, ['G42', 'G44', 'G45']),
      }
    }
    case 'healed': {
      const { track, roll, gains } = event
      const gain = ({ fighter, points }: { fighter: FighterId; points?: number | undefined }) => {
        const amount =
          track === 'guard' ? t('tell.guardPoints', { points: points ?? 0 }) : t('bodyPoints', { count: points ?? 0 })
        return t(points === undefined ? 'tell.isHealed' : 'tell.getsBack', { name: nameOf(fighter), amount })
      }
      const result = gains.map(gain).join(' ')
      const sums = [
        t('sum.healing', { total: roll.total, faces: roll.faces.join(', '), dice: diceText(t, event.dice) }),
      ]
      return {
        reason: t('tell.does', { total: roll.total, weapon: values.ability }),
        result,
        brief: isOnSelf ? result : t('brief.heals', { name: values.name, gains: result }),
        weight: 'harm',
        sums,
        rules: ['G44'],
      }
    }
    case 'affected': {
      const modifier = event.modifier && modifierText(t, event.modifier)
      const reason = t(modifier ? 'tell.affected' : 'tell.affectedSomehow', { ...values, modifier: modifier ?? '' })
      return { reason, weight: 'harm', rules: ['G44'] }
    }
  }
}
