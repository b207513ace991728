import type { Command, OwnPrompt } from '@holmgang/protocol'
import type { Answer, FighterId } from '@holmgang/rules'
import { type ChoiceField, fieldKey, isSpent } from '@holmgang/rules/engine'
import { createElement, useEffect, useState } from 'react'
import type { OddsProps } from '../contract/screens'
import { useScreens } from '../contract/screens'
import { director, send, useTable } from '../table/store'
import { toast } from '../ui/toasts'
import { t } from '../words'

let lastFighter: FighterId | undefined

export const lastAnsweredFor = () => lastFighter

export function answer(prompt: OwnPrompt, given: Answer): void {
  if (director.show.getState().closed.includes(prompt.id)) return
  lastFighter = prompt.fighter
  send({ type: 'answer', prompt: prompt.id, answer: given })
}

function sentTo(prompt: OwnPrompt, commands: readonly Command[]): Answer | undefined {
  const sent = commands.findLast((command) => command.type === 'answer' && command.prompt === prompt.id)
  return sent?.type === 'answer' ? (sent.answer as Answer) : undefined
}

/** The prompt to answer next. One whose answer is on its way is passed over, so that quick keys do not land twice. */
export function useNextPrompt(prompts: readonly OwnPrompt[]): OwnPrompt | undefined {
  const unacknowledged = useTable((table) => table.unacknowledged)
  return prompts.find((prompt) => !prompt.sealed && !prompt.barred && !sentTo(prompt, unacknowledged))
}

export type Draft = ReturnType<typeof useDraft>

/**
 * An answer in the making. Its main fields must be picked, and it is sent when the last of them is.
 * The others, such as a weapon, ride along with their defaults. A tap shows at once, before the server has it.
 */
export function useDraft(prompt: OwnPrompt, { waitsForConfirming = false } = {}) {
  const given = useTable(({ unacknowledged }) => sentTo(prompt, unacknowledged)) ?? prompt.answer
  const [unsent, setUnsent] = useState<Answer>()
  const scene = useTable((table) => table.view?.fight?.scene)
  const { choiceWords, Odds } = useScreens()
  const words = choiceWords(scene, prompt)
  const picks = unsent ?? given ?? {}
  const fields = prompt.fields.filter((field) => field.kind === 'choice')
  const isMain = (field: ChoiceField) => field.default === undefined || field === fields[0]
  const isWhole = (some: Answer) => fields.filter(isMain).every((main) => fieldKey(main) in some)
  const picked = (field: ChoiceField) =>
    (picks[fieldKey(field)] ?? (isMain(field) ? undefined : field.default)) as string | undefined

  return {
    mains: fields.filter(isMain),
    riders: fields.filter((field) => !isMain(field)),
    picked,
    words,
    hint(field: ChoiceField, option: string) {
      const riding = (name: string) => {
        const rider = fields.find((other) => other.name === name && [field.toward, undefined].includes(other.toward))
        return rider && picked(rider)
      }
      return words.hint?.(field, option, riding) ?? ''
    },
    odds(field: ChoiceField, option: string, room: OddsProps['room']) {
      const riders = fields.filter((other) => !isMain(other) && [field.toward, undefined].includes(other.toward))
      const riding = Object.fromEntries(riders.map((rider) => [fieldKey(rider), picked(rider) as string]))
      return Odds && createElement(Odds, { prompt, room, answer: { ...riding, [fieldKey(field)]: option } })
    },
    isSpent: (field: ChoiceField, option: string) => isSpent(fields, picks, field, option),
    /** Sends a whole answer that has been waiting for it. */
    confirm:
      unsent && isWhole(unsent)
        ? () => {
            setUnsent(undefined)
            answer(prompt, unsent)
          }
        : undefined,
    /** With no option, the pick is taken back. Once the server has an answer, it can only be changed for another. */
    pick(field: ChoiceField, option: string | undefined) {
      if (option === undefined && given) return
      const { [fieldKey(field)]: _, ...others } = picks
      const next = option === undefined ? others : { ...others, [fieldKey(field)]: option }
      const isSent = isWhole(next) && !waitsForConfirming
      setUnsent(isSent ? undefined : next)
      if (isSent) answer(prompt, next)
    },
  }
}

/** Tells a player when a change has taken away an answer that they had given. The story says what changed. */
export function useWithdrawnNotice(): void {
  useEffect(
    () =>
      useTable.subscribe(({ fresh }, before) => {
        const isLost = before.view?.fight?.prompts.some(
          ({ fighter, answer }) => answer && fresh?.withdrawn?.includes(fighter),
        )
        if (fresh !== before.fresh && isLost) toast(t('play.withdrawn'))
      }),
    [],
  )
}
