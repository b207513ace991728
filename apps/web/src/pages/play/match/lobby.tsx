import type { DuellistPick, MatchView, TableView } from '@holmgang/protocol'
import { Share2 } from 'lucide-react'
import { useState } from 'react'
import { addressOf, playPath } from '../../../browser/addresses'
import { copy } from '../../../browser/clipboard'
import type { Kit } from '../../../contract/kit'
import { Arena } from '../../../figures/arena'
import { Still } from '../../../figures/still'
import { useDuellist, useMatches } from '../../../match/duellists'
import { clockText } from '../../../match/fields'
import { MatchPage } from '../../../match/page'
import { NameField, Picker, usePick } from '../../../match/picker'
import { t } from '../../../match/words'
import { InSystem } from '../../../systems/registry'
import { isLocal, OriginSelect, useFindOrigins, useOrigins } from '../../../table/origins'
import { send } from '../../../table/store'
import { Button } from '../../../ui/button'
import { Form } from '../../../ui/forms/form'
import { Qr } from '../../../ui/qr'
import { t as app } from '../../../words'

export { loadWords } from '../../../match/words'

/** A challenge that nobody has accepted yet, as its maker or anyone else finds it. */
export default function Lobby({ view, match }: { view: TableView; match: MatchView }) {
  const [[maker = '', pick] = []] = Object.entries(match.picks)
  const { name = '', player } = view.roster[maker] ?? {}
  return (
    <InSystem id={view.system}>
      {player === 'you' ? (
        <Waiting code={view.code ?? ''} pick={pick} />
      ) : (
        <Accept name={name} match={match} pick={pick} />
      )}
    </InSystem>
  )
}

const GAP = 290
const STRANGER: Kit = {
  wearer: { name: '', outfit: { look: { build: 'tall', headgear: 'helm', clothing: 'coat', cloak: 'long' } } },
}

function Waiting({ code, pick }: { code: string; pick: DuellistPick | undefined }) {
  const { wearer } = useDuellist(pick?.duellist)
  useFindOrigins()
  const { origin } = useOrigins()
  const link = addressOf(playPath(code), origin)
  const [isCopied, setCopied] = useState<boolean>()
  // P16: over plain HTTP a browser has no share sheet.
  const canShare = 'share' in navigator

  return (
    <MatchPage title={t('wait.title')}>
      <Arena label={t('wait.status')}>
        <Still kit={{ wearer }} side="heroes" facing={1} gap={GAP} />
        {/* WebKit ignores a CSS filter on a part of an SVG. */}
        <filter id="silhouette" colorInterpolationFilters="sRGB">
          <feColorMatrix values="0.14 0 0 0 0  0 0.14 0 0 0  0 0 0.14 0 0  0 0 0 1 0" />
        </filter>
        <g filter="url(#silhouette)">
          <Still kit={STRANGER} side="enemies" facing={-1} gap={GAP} />
        </g>
        <text className="stranger" x={GAP / 2} y={-84}>
          ?
        </text>
      </Arena>
      <div className="card challenge-card">
        <Qr text={link} label={t('wait.qr')} />
        <p className="challenge-code">{code}</p>
        <a href={link} target="_blank" rel="noreferrer">
          {t('wait.link')}
        </a>
      </div>
      <OriginSelect />
      <p role="status" className="awaiting">
        {isLocal(origin) ? app('invite.localOnly') : t('wait.status')}
      </p>
      <div className="match-actions">
        {canShare && (
          <Button look="lit" onClick={() => navigator.share({ text: t('wait.message'), url: link }).catch(() => {})}>
            <Share2 size={20} /> {t('wait.share')}
          </Button>
        )}
        <Button
          look={canShare ? '' : 'lit'}
          onClick={async ({ currentTarget }) => setCopied(await copy(link, currentTarget))}
        >
          <span aria-live="polite">
            {t(isCopied === undefined ? 'wait.copy' : isCopied ? 'wait.copied' : 'wait.notCopied')}
          </span>
        </Button>
      </div>
    </MatchPage>
  )
}

function Accept({ name, match, pick }: { name: string; match: MatchView; pick: DuellistPick | undefined }) {
  const terms = useMatches().terms.find(({ id }) => id === match.terms)
  const challenger = useDuellist(pick?.duellist)
  const picking = usePick(useMatches().duellists.findIndex((other) => other !== challenger))
  return (
    <MatchPage title={t('accept.title', { name })}>
      <Form className="match-form" onSend={() => send({ type: 'accept', pick: picking.pick })}>
        <Picker {...picking} />
        <NameField {...picking} />
        <small className="muted">
          <b>
            {[
              t('accept.against', { name: challenger.title, arms: challenger.arms.toLowerCase() }),
              terms?.title,
              clockText(match.timer),
            ].join(' · ')}
          </b>
          <br />
          {terms?.about}
        </small>
        <Button type="submit" look="lit">
          {t('accept.accept')}
        </Button>
      </Form>
    </MatchPage>
  )
}
