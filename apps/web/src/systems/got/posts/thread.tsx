import type { Harm, PostView } from '@holmgang/rules/got'
import { postsIn } from '@holmgang/rules/got'
import { useTable } from '../../../table/store'
import { DialogButton } from '../../../ui/dialog'
import type { Fight } from '../fight'
import { Verdicts } from '../gm/verdicts'
import { later, t } from '../words'
import { Card } from './card'
import { CopyButton } from './copy'

const Correction = later(() => import('../gm/correction'))

/** The posts, the latest first. Anyone can copy one, and the GM can correct it and judge its harm. */
export default function Thread({ fight, only }: { fight: Fight; only?: (post: PostView) => boolean }) {
  const isGm = useTable(({ view }) => !!view?.gm)
  const all = postsIn(fight.scene).reverse()
  const posts = only ? all.filter(only) : all
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard too.
    <ol className="thread" tabIndex={0} aria-label={t('posts.title')}>
      {posts.map((post) => {
        const { number } = post.roll
        const judge = ({ fighter }: Harm) => <Verdicts fight={fight} post={number} fighter={fighter} />
        const tools = (
          <>
            {isGm && (
              <DialogButton title={t('gm.correcting', { number })} face={t('gm.correct')} className="button quiet">
                {(close) => <Correction fight={fight} roll={post.roll} onDone={close} />}
              </DialogButton>
            )}
            <CopyButton fight={fight} post={post} label={t('card.copy')} />
          </>
        )
        return <Card key={number} fight={fight} post={post} tools={tools} judge={judge} />
      })}
      {all.length === 0 && <li className="thread-note muted">{t('card.empty')}</li>}
      {!only && all.length < fight.scene.posted && <li className="thread-note muted">{t('card.older')}</li>}
    </ol>
  )
}
