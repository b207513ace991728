import { SIDES, type Side } from '@holmgang/rules/engine/side'
import { t } from '../words'
import { Options } from './options'

export function SideOptions(props: { value: Side; onChange(side: Side): void }) {
  return <Options label={t('side.title')} options={SIDES} titleOf={(side) => t(`side.${side}`)} {...props} />
}
