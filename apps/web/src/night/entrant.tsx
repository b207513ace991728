import type { NightEntrant } from '@holmgang/protocol/night'
import { Bot } from 'lucide-react'
import type { ComponentProps } from 'react'
import { Portrait } from '../figures/portrait'
import { colouredBy, useDuellist } from '../match/duellists'
import { t } from './words'
import './entrant.css'

/** A face and a name, and then whatever there is to say of them. */
export function Entrant({
  entrant,
  children,
  ...span
}: { entrant: NightEntrant | undefined } & ComponentProps<'span'>) {
  const duellist = useDuellist(entrant?.duellist)
  return (
    <span className="entrant" style={colouredBy(duellist)} data-withdrawn={entrant?.withdrawn} {...span}>
      {entrant ? <Portrait fighter={duellist.wearer} of="head" /> : <span className="portrait" />}
      <span className="name">{entrant?.name}</span>
      {entrant?.strength && <Bot role="img" aria-label={t('computer')} />}
      {children}
    </span>
  )
}
