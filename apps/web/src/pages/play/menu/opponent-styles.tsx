import type { RosterEntry } from '@holmgang/protocol'
import { useScreens } from '../../../contract/screens'
import { send } from '../../../table/store'
import { Options } from '../../../ui/forms/options'
import { t } from '../../../words'

/** A phone is told another fighter's style only in practice, where it may also change it. */
export function OpponentStyles({ roster }: { roster: readonly RosterEntry[] }) {
  const styles = useScreens().styles()
  return roster
    .filter(({ player, pilot }) => pilot && player !== 'you')
    .map(({ id, name, pilot }) => (
      <Options
        key={id}
        label={t('menu.style', { name })}
        options={Object.keys(styles)}
        value={pilot}
        titleOf={(style) => styles[style]}
        onChange={(style) => send({ type: 'control', fighters: [id], pilot: style })}
      />
    ))
}
