import type { TermsProps } from '../contract/screens'
import type { MeleeScreenTypes, PartProps } from './parts'
import { MeleeSettings } from './settings'

export default function Terms<T extends MeleeScreenTypes>({
  parts,
  ...props
}: TermsProps<T['sheet']> & Pick<PartProps<T>, 'parts'>) {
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
