import type { FighterId } from '@holmgang/rules'
import { postsIn } from '@holmgang/rules/got'
import { MessagesSquare } from 'lucide-react'
import { Suspense } from 'react'
import { useTable } from '../../../table/store'
import { DialogButton } from '../../../ui/dialog'
import { type Fight, latestBy, useVoice } from '../fight'
import { later, t } from '../words'
import { CopyButton } from './copy'
import './posts.css'

const Thread = later(() => import('./thread'))
const Gallery = later(() => import('./gallery'))

/** The posts stand under the stage: all of them for the GM, the last few for a spectator, and a line on a phone. */
export function Posts({ fight, fighter }: { fight: Fight; fighter?: FighterId | undefined }) {
  const isPhone = useTable(({ view }) => !!view?.phone)
  const isGm = useTable(({ view }) => !!view?.gm)
  if (isPhone) return <LatestPost fight={fight} fighter={fighter} />
  return <Suspense>{isGm ? <Thread fight={fight} /> : <Gallery fight={fight} />}</Suspense>
}

function LatestPost({ fight, fighter }: { fight: Fight; fighter: FighterId | undefined }) {
  const voice = useVoice()
  const posts = postsIn(fight.scene)
  // The panel below has the latest result, so this line goes to the latest words.
  const shown = posts.findLast(({ telling }) => telling?.text)
  const own = latestBy(fight, fighter)
  const face = (
    <>
      <MessagesSquare size={18} />
      <span className="unseen">{t('posts.title')}</span>
      {shown ? (
        <span className="excerpt" data-side={fight.scene.fighters[shown.roll.fighter]?.side}>
          <span className="name">{voice.nameOf(shown.roll.fighter)}</span> {shown.telling?.text}
        </span>
      ) : (
        <span className="muted">{t(posts.length > 0 ? 'posts.untold' : 'posts.none')}</span>
      )}
    </>
  )
  return (
    <div className="latest-post">
      <DialogButton title={t('posts.title')} className="latest-words" face={face}>
        <Thread fight={fight} />
      </DialogButton>
      {own && <CopyButton fight={fight} post={own} label={t('posts.copyOwn')} />}
    </div>
  )
}
