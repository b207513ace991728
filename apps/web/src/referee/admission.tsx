import type { Named } from '@holmgang/rules'
import { useScreens } from '../contract/screens'
import { send } from '../table/store'
import { DialogButton } from '../ui/dialog'
import { SendButton } from '../ui/forms/form'
import { t } from '../words'

interface AdmissionProps {
  phone: string
  sheet: Named
  /** What the button that takes it says. */
  yes: string
  /** What saving in the editor does. */
  about: string
}

/** The GM's answer to a sheet from a phone. What is taken is what the GM saw, whatever the phone has sent since. */
export function Admission({ phone, sheet, yes, about }: AdmissionProps) {
  const { SheetEditor } = useScreens()
  const admit = (seen: Named) => send({ type: 'admitFighter', phone, admitted: true, sheet: seen })
  return (
    <>
      <DialogButton wide title={t('menu.sheet', { name: sheet.name })} face={t('requests.read')}>
        <p className="muted">{about}</p>
        <SheetEditor sheet={sheet} side={sheet.side} onSave={admit} />
      </DialogButton>
      <SendButton look="primary" onSend={() => admit(sheet)}>
        {yes}
      </SendButton>
      <SendButton onSend={() => send({ type: 'admitFighter', phone, admitted: false })}>
        {t('requests.decline')}
      </SendButton>
    </>
  )
}
