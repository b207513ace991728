import type { MeleeSheet } from '@holmgang/rules/melee/melee'
import type { TermsProps } from '../contract/screens'
import type { PartProps } from './parts'
import { MeleeSettings } from './settings'

export default function Terms({ parts, ...props }: TermsProps<MeleeSheet> & Pick<PartProps, 'parts'>) {
  const { terms, onChange } = props
  const settings = (terms.settings ?? {}) as object
  return (
    <>
      {parts.Terms && <parts.Terms {...props} />}
      <div className="row fields">
        <MeleeSettings
          parts={parts}
          settings={settings}
          onChange={(change) => onChange({ ...terms, settings: { ...settings, ...change } })}
        />
      </div>
    </>
  )
}
