import { awaitsApproval } from '@holmgang/rules/got'
import { DialogButton } from '../../../ui/dialog'
import type { Fight } from '../fight'
import Thread from '../posts/thread'
import { t } from '../words'

/** T9: a post that waits for the GM may be days old, and far down the thread. */
export default function Approvals({ fight }: { fight: Fight }) {
  const count = Object.values(fight.scene.posts).filter(awaitsApproval).length
  return (
    count > 0 && (
      <DialogButton wide title={t('gm.waiting', { count })} className="button primary">
        <Thread fight={fight} only={awaitsApproval} />
      </DialogButton>
    )
  )
}
