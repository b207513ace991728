import type { FreeRoll, Note, PlayerRequest } from '@holmgang/protocol'
import type { Declaration, FighterId } from '@holmgang/rules'
import type { Line } from '@holmgang/rules/engine'
import type { NameOf } from '../contract/cue'
import type { SystemScreens } from '../contract/screens'
import { listedUpTo, t } from '../words'
import { diceWords } from '../words/formats'
import { listed } from '../words/language'

/** The label comes last, so that a long one cannot push the total out of sight. */
export function rollText({ by, expression, label, faces, total }: FreeRoll): string {
  const name = by ?? t('note.theGm')
  const text = t('note.rolled', { name, dice: diceWords(expression), faces: faces.join(', '), total })
  return label ? `${text} [${label}]` : text
}

export function requestText(
  fighter: FighterId,
  request: PlayerRequest,
  screens: SystemScreens,
  nameOf: NameOf,
): string {
  const name = nameOf(fighter)
  if (request.type === 'undo') return t('note.oops', { name })
  if (request.type === 'claim') return t('note.claims', { name })
  if (request.type === 'words') return t('note.says', { name, text: request.text })
  const { type, status, fighter: whom } = request.ruling as Declaration
  if (type === 'declare' && whom === fighter && (status === 'fled' || status === 'yielded'))
    return t(`note.${status}`, { name })
  const wish = whom === fighter && screens.wish?.(request.ruling, nameOf)
  return wish ? t('note.wishes', { name, wish }) : t('note.says', { name, text: JSON.stringify(request.ruling) })
}

/** What people did at the table, in any rule system. */
export function tellNote(note: Note, screens: SystemScreens, nameOf: NameOf): Line {
  switch (note.type) {
    case 'rolled':
      return { reason: rollText(note.roll) }
    case 'asked': {
      const { fighter, request } = note
      const brief = `${t('turn.asked', { name: nameOf(fighter) })}.`
      return { about: [fighter], reason: requestText(fighter, request, screens, nameOf), brief }
    }
    case 'paused':
    case 'resumed':
    case 'undone':
    case 'redone': {
      const all = note.fighters.map(nameOf)
      const text = (names: string) => t(`note.${note.type}`, { names: names || t('note.everyone') })
      return { about: note.fighters, reason: text(listed(all)), brief: text(listedUpTo(2, all)) }
    }
    default:
      return {
        about: [note.fighter],
        reason: t(`note.${note.type}`, { name: nameOf(note.fighter) }),
        minor: note.type !== 'dropped',
      }
  }
}
