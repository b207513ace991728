import { type KeyOf, type Line, pointsText, signed, type Translate, type Values } from '../../engine/words'
import type { GroupEvent, RulingEvent } from '../battle/events'
import type { Modifier } from '../round/modifiers'
import { SETTING_NAMES, type SettingName } from '../settings'
import type { Redacted } from '../views/redaction'
import type { Words } from './english'
import { type GardVoice, weaponWord } from './voice'

type Ruled =
  | Extract<Redacted, { type: GroupEvent['type'] | RulingEvent['type'] }>
  | Extract<Redacted, { type: 'arrived' | 'altered' | 'urged' }>

export function optionTitle(t: Translate<Words>, name: SettingName, option: string | number): string {
  if (typeof option === 'number') return t(name === 'narrow' ? 'abreast' : 'steps', { count: option })
  return t(`setting.${name}.${option}` as KeyOf<Words>)
}

export function modifierText(t: Translate<Words>, { name, label, value, on, lasts, rounds = 1 }: Modifier): string {
  return t('sum.modifier', {
    label: name === 'ability' && label ? weaponWord(t, label) : (label ?? t(`modifier.${name}`)),
    value: signed(value),
    on: t(`scope.${on}`),
    lasts: rounds > 1 ? t('lasts.rounds', { rounds }) : t(`lasts.${lasts}`),
  })
}

/** What the GM laid down, and who fights whom. */
export function tellRuling(event: Ruled, { t, nameOf }: GardVoice): Line {
  const name = 'fighter' in event ? nameOf(event.fighter) : ''
  const pair: Values = 'pair' in event ? { name: nameOf(event.pair[0]), other: nameOf(event.pair[1]) } : {}
  switch (event.type) {
    case 'paired':
      return { reason: t('tell.paired', { ...pair, round: event.round }), rules: ['G27', 'G29'] }
    case 'unpaired':
      return { reason: t('tell.unpaired', pair), rules: ['G27'] }
    case 'joining':
      return { reason: t('tell.joining', { name, other: nameOf(event.opponent ?? '') }), rules: ['G27', 'G29'] }
    case 'posted': {
      const values = {
        name,
        others: event.near.map(nameOf).join(', '),
        rung: t(`rung.${event.post.distance ?? 'free'}`),
      }
      return { reason: t('tell.posted', values), rules: ['G30', 'G31'] }
    }
    case 'arrived':
    case 'altered':
    case 'unmodified':
      return { reason: t(`tell.${event.type}`, { name }) }
    case 'adjusted': {
      const { track } = event
      const [from, to] = [pointsText(t, event.from), pointsText(t, event.to)]
      if (track === 'guard' || track === 'bodyPoints' || track === 'ground')
        return { reason: t(`tell.adjusted.${track}`, { name, from, to }) }
      return { reason: t('tell.adjusted.part', { name, from, to, part: t(`part.${track}`).toLowerCase() }) }
    }
    case 'placed':
      return { reason: t('tell.placed', { from: t(`rung.${event.from}`), to: t(`rung.${event.to}`) }) }
    case 'declared':
      return {
        reason: t('tell.gmSays'),
        result: t(`tell.declared.${event.status}`, { name }),
        weight: 'fall',
        rules: ['G5'],
      }
    case 'conceded':
      return { reason: t('tell.concedes', { name }), weight: 'fall', rules: ['G41'] }
    case 'grounded': {
      const ground = event.ground === undefined ? t('tell.usualGround') : optionTitle(t, 'ground', event.ground)
      return { reason: t('tell.grounded', { name, ground: ground.toLowerCase() }), rules: ['G39'] }
    }
    case 'disarmed':
      return {
        reason: t('tell.gmSays'),
        result: t(event.dropped ? 'tell.disarmed' : 'tell.rearmed', { name, weapon: weaponWord(t, event.weapon) }),
      }
    case 'modified':
      return { reason: t('tell.modified', { name, modifier: modifierText(t, event.modifier) }) }
    case 'rallied':
      return { reason: t('tell.rallied', { name, other: nameOf(event.ally), points: event.points }), rules: ['G36'] }
    case 'urged':
      return { reason: t('tell.urged', { name, other: nameOf(event.ally) }), rules: ['G36'] }
    case 'settled': {
      const changes = SETTING_NAMES.flatMap((setting) => {
        const option = event.settings[setting]
        return option !== undefined ? [`${t(`setting.${setting}.title`)}: ${optionTitle(t, setting, option)}.`] : []
      })
      return { reason: t('tell.settled'), result: changes.join(' ') }
    }
  }
}
