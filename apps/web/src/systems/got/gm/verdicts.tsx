import type { FighterId } from '@holmgang/rules'
import { useTable } from '../../../table/store'
import { Button } from '../../../ui/button'
import { type Fight, rule } from '../fight'
import { t } from '../words'

/** T9: the GM's word on a post's harm to a fighter. */
export function Verdicts({ fight, post, fighter }: { fight: Fight; post: number; fighter: FighterId }) {
  const isGm = useTable(({ view }) => !!view?.gm)
  const judge = (granted: boolean) => rule(fight, { type: 'approve', fighter, post, granted })
  return (
    isGm && (
      <>
        <Button look="primary" onClick={() => judge(true)}>
          {t('gm.approve')}
        </Button>
        <Button onClick={() => judge(false)}>{t('gm.refuse')}</Button>
      </>
    )
  )
}
