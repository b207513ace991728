import { Select } from '../ui/options'
import { t } from '../words'
import { useOrigins } from './origins'

/** P17: which of the server's addresses an invitation carries, where it has several. */
export function OriginSelect() {
  const { origins, origin } = useOrigins()
  if (origins.length < 2) return null
  return (
    <Select
      hideLabel
      label={t('invite.address')}
      options={origins}
      value={origin}
      titleOf={(option) => new URL(option).host}
      onChange={(option) => useOrigins.setState({ origin: option })}
    />
  )
}
