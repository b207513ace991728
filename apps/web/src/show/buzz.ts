import { useEffect } from 'react'
import { LANDS_AT } from '../contract/cue'
import { openPromptOf } from '../table/progress'
import { director, useTable } from '../table/store'

/** In ms: on, off, on. */
const BUZZES = { turn: [35], wound: [90, 50, 160], call: [300, 120, 300, 120, 300] }

/** Safari cannot, and other browsers refuse until the page has been tapped. */
function buzz(pattern: readonly number[], afterMs = 0): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([0, afterMs, ...pattern])
}

/** A phone buzzes when it is its turn, when it is called to a match, and when a fighter of its own is wounded. */
export function useBuzzing(): void {
  useEffect(
    () =>
      useTable.subscribe(({ view }, before) => {
        const prompt = openPromptOf(view)
        if (prompt && prompt !== openPromptOf(before.view)) buzz(BUZZES.turn)
        const isCalled = view?.fight?.called && Object.values(view.roster).some(({ player }) => player === 'you')
        if (isCalled && view.fight?.number !== before.view?.fight?.number) buzz(BUZZES.call)
      }),
    [],
  )
  useEffect(
    () =>
      director.show.subscribe(({ isOn, cues, begun, pace }) => {
        const cue = cues[begun - 1]
        if (!isOn || cue?.sound !== 'wound') return
        const { roster = {} } = useTable.getState().view ?? {}
        const isStruck = (id: string) =>
          roster[id]?.player === 'you' && ['stagger', 'trade'].includes(cue.gestures?.[id] ?? '')
        if (cue.about.some(isStruck)) buzz(BUZZES.wound, Math.round((cue.ms * LANDS_AT) / pace))
      }),
    [],
  )
}
