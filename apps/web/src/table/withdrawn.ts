import { useEffect } from 'react'
import { toast } from '../ui/toasts'
import { t } from '../words'
import { useTable } from './store'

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
