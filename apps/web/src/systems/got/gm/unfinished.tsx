import { postsIn, untoldIn } from '@holmgang/rules/got'
import { type Fight, useVoice } from '../fight'
import { t } from '../words'
import { Verdicts } from './verdicts'
import '../posts/card.css'

/** What leaves the table with the fight: tellings that are not posted, and harm that the GM can still judge here. */
export default function Unfinished({ fight }: { fight: Fight }) {
  const { nameOf } = useVoice()
  const waiting = postsIn(fight.scene).flatMap(({ roll, harms }) =>
    harms.filter(({ verdict }) => verdict === 'waiting').map((harm) => ({ ...harm, post: roll.number })),
  )
  return (
    <section className="unfinished" aria-label={t('gm.unfinished')}>
      <h3 className="caption">{t('gm.unfinished')}</h3>
      {untoldIn(fight.scene).map(({ roll: { number, fighter } }) => (
        <p key={number}>{t('gm.untold', { name: nameOf(fighter), number })}</p>
      ))}
      {waiting.map(({ post, fighter, text }) => (
        <p key={`${post} ${fighter}`} className="post-harm">
          <span>
            {t('harm.waiting', { name: nameOf(fighter) })} <b>{text}</b>
          </span>
          <Verdicts fight={fight} post={post} fighter={fighter} />
        </p>
      ))}
    </section>
  )
}
