import { useEffect } from 'react'
import { toast } from '../ui/toasts'
import { t } from '../words'
import { useTable } from './store'

/** Tells a player when a change by the GM has taken away what they were being asked. */
export function useWithdrawnNotice(): void {
  useEffect(
    () =>
      useTable.subscribe(({ fresh, view }, before) => {
        const isMine = (fighter: string) => view?.roster[fighter]?.player === 'you'
        if (fresh !== before.fresh && fresh?.withdrawn?.some(isMine)) toast(t('play.withdrawn'))
      }),
    [],
  )
}
