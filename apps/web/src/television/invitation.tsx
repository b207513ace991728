import { motion } from 'framer-motion'
import { addressOf, playPath } from '../browser/addresses'
import { t } from '../show/words'
import { useFindOrigins, useOrigins } from '../table/origins'
import { Qr } from '../ui/qr'
import { t as app } from '../words'
import { sliding } from './screen'

/** The table's code, for as long as the GM has it up. */
export function Invitation({ code }: { code: string }) {
  useFindOrigins()
  const { origin } = useOrigins()
  return (
    <motion.aside
      className="card join-card"
      aria-label={app('invite.title')}
      {...sliding('0%, -30%')}
      exit={{ opacity: 0 }}
    >
      <Qr text={addressOf(playPath(code), origin)} label={app('invite.qr')} />
      <b className="name">{t('lobby.scan')}</b>
      <p className="join-code">{code}</p>
      <small>
        {t('lobby.code')} {addressOf('/', origin).replace(/^https?:\/\/|\/$/g, '')}
      </small>
    </motion.aside>
  )
}
