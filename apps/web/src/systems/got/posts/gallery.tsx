import { postsIn } from '@holmgang/rules/got'
import { DialogButton } from '../../../ui/dialog'
import type { Fight } from '../fight'
import { t } from '../words'
import { Card } from './card'
import Thread from './thread'

/** More could not be read from across a room. */
const SHOWN = 2

/** The last posts, for a spectator. A long telling is cut short here, and is whole among all the posts. */
export default function Gallery({ fight }: { fight: Fight }) {
  const posts = postsIn(fight.scene).slice(-SHOWN)
  if (posts.length === 0) return <div />
  return (
    <div className="gallery">
      <ol aria-label={t('posts.title')}>
        {posts.map((post) => (
          <Card key={post.roll.number} fight={fight} post={post} />
        ))}
      </ol>
      <DialogButton wide title={t('card.all')} className="button quiet">
        <Thread fight={fight} />
      </DialogButton>
    </div>
  )
}
