import { DISTANCES, type Distance } from '@holmgang/rules/veus'
import { Options } from '../../../ui/forms/options'
import { t } from '../words'

export function RangeOptions(props: { label: string; value: Distance; onChange(to: Distance): void }) {
  return <Options options={DISTANCES} titleOf={(distance) => t(`range.${distance}`)} {...props} />
}
