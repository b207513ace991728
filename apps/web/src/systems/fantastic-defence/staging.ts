import type { CombatView, Redacted } from '@holmgang/rules/fantastic-defence'
import type { SeenTotal } from '@holmgang/rules/melee'
import type { Throw } from '../../contract/cue'
import type { MeleeScreenTypes, Staging } from '../../melee/parts'
import { blow, dice, moment, throwOf } from '../../show/cues'
import { t as show } from '../../show/words'
import { t } from './words'

export const staging: Staging<MeleeScreenTypes & { scene: CombatView; event: Redacted }> = {
  kitOf: ({ id, weapon }) => ({ wearer: id, weapon: { name: weapon } }),
  cuesOf(event, next, nameOf) {
    if (!('by' in event)) return []
    const { by, on } = event
    const roll = (total: SeenTotal, title: 'attacks' | 'defends' | 'rollsAgain', more?: Partial<Throw>) =>
      throwOf(total, show(title, { name: nameOf(total.fighter) }), more)
    // F6: a natural 20 lights the stage, and stays while its owner has a roll or a choice to make.
    const feat = (kind: 'twenty' | 'fantastic') =>
      moment(kind, on, by, { text: t(`told.${kind}`), tone: 'gold', stays: true }, nameOf)
    const parried = () => blow({ by, on, result: 'parry' }, nameOf)

    switch (event.type) {
      case 'attacked': {
        if (!event.fumbled) return next?.type === 'defended' ? [] : dice([by, on], [roll(event.attack, 'attacks')], by)
        const fumble = roll(event.attack, 'attacks', { passed: false, verdict: show('verdict.wide') })
        return [...dice([by, on], [fumble], by), blow({ by, on, result: 'miss' }, nameOf)]
      }
      case 'defended': {
        const { result } = event
        const hits = result === 'hit' || result === 'threat'
        const verdict = result === 'twenty' ? undefined : show(hits ? 'verdict.late' : 'verdict.held')
        const throws = [
          roll(event.attack, 'attacks', { passed: result !== 'miss' }),
          roll(event.defence, 'defends', { passed: !hits, verdict }),
        ]
        return [
          ...dice([by, on], throws, by),
          ...(result === 'miss' ? [parried()] : result === 'twenty' ? [feat('twenty')] : []),
        ]
      }
      case 'confirmed': {
        const holds = event.result !== 'half'
        const throws = [
          roll(event.attack, 'attacks', { isOld: true, passed: !holds }),
          roll(event.second, 'rollsAgain', { passed: holds }),
        ]
        return [
          ...dice([by, on], throws, by),
          ...(holds ? [parried()] : []),
          ...(event.result === 'fantastic' ? [feat('fantastic')] : []),
        ]
      }
      case 'threatened': {
        const { critical } = event
        const throws = [
          roll(event.second, 'rollsAgain', { passed: critical }),
          roll(event.defence, 'defends', { isOld: true, passed: !critical }),
        ]
        return [
          ...dice([by, on], throws, by),
          ...(critical ? [moment('critical', by, on, { text: t('critical'), tone: 'gold' }, nameOf)] : []),
        ]
      }
      case 'damaged':
        return [blow({ by, on, result: 'wound', changes: [{ fighter: on, body: -event.points }] }, nameOf)]
      default:
        return []
    }
  },
}
