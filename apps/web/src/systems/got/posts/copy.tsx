import { forumPost, type PostView, seenRoll } from '@holmgang/rules/got'
import { Check, Copy } from 'lucide-react'
import { useState } from 'react'
import { copy } from '../../../browser/clipboard'
import { useRoster } from '../../../table/roster'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { SELECTS_ALL } from '../../../ui/forms/select-all'
import type { Fight } from '../fight'
import { useWithDraft } from '../telling/draft'
import { t } from '../words'

/** T5. Anyone may read a forum, so the veiled stay veiled even in the GM's copy. */
export function CopyButton({ fight, post: posted, label }: { fight: Fight; post: PostView; label: string }) {
  const post = useWithDraft(fight, posted)
  const roster = useRoster()
  const voice = { t, nameOf: (id: string) => roster[id]?.name ?? '?' }
  const text = forumPost(voice, { ...post, roll: seenRoll(post.roll, (id) => !roster[id]?.veiled) })
  const [tried, setTried] = useState<{ text: string; isCopied: boolean }>()
  const isCopied = tried?.text === text && tried.isCopied
  return (
    <>
      <Button
        look="quiet"
        aria-label={label}
        title={label}
        onClick={async ({ currentTarget }) => setTried({ text, isCopied: await copy(text, currentTarget) })}
      >
        {isCopied ? <Check size={18} /> : <Copy size={18} />}
      </Button>
      <span className="unseen" role="status">
        {isCopied && t('posts.copied')}
      </span>
      {tried && !tried.isCopied && (
        <Dialog title={t('posts.byHand')} onClose={() => setTried(undefined)}>
          <textarea readOnly rows={10} aria-label={label} value={text} {...SELECTS_ALL} />
        </Dialog>
      )}
    </>
  )
}
