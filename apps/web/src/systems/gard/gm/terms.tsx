import { LADDER, type Rung } from '@holmgang/rules/gard/ladder'
import { DEFAULT_SETTINGS } from '@holmgang/rules/gard/settings'
import { useState } from 'react'
import { Options } from '../../../ui/options'
import type { TermsProps } from '../../contract'
import { t } from '../words'
import { SettingsFields } from './settings'

export default function Terms({ fighters, onStart }: TermsProps) {
  const [settings, setSettings] = useState(DEFAULT_SETTINGS)
  const [distance, setDistance] = useState<Rung>('free')
  const hero = fighters.find(({ side }) => side === 'heroes')
  const enemy = fighters.find(({ side }) => side === 'enemies')
  const duel = fighters.length === 2 && hero && enemy && { hero, enemy }

  return (
    <>
      <Options
        label={t('gm.startAt')}
        options={LADDER}
        value={distance}
        titleOf={(rung) => t(`rung.${rung}`)}
        onChange={setDistance}
      />
      <div className="row fields">
        <SettingsFields settings={settings} onChange={(change) => setSettings({ ...settings, ...change })} />
      </div>
      <div className="row">
        <button
          type="button"
          className="button primary large"
          disabled={!duel}
          onClick={() => duel && onStart({ settings, pairs: [{ between: [duel.hero.id, duel.enemy.id], distance }] })}
        >
          {t('gm.start')}
        </button>
        <span className="muted">
          {duel ? t('gm.against', { name: duel.hero.name, other: duel.enemy.name }) : t('gm.pickTwo')}
        </span>
      </div>
    </>
  )
}
