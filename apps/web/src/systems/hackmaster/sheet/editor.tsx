import type { Side } from '@holmgang/rules'
import type { Sheet } from '@holmgang/rules/hackmaster'
import { outfitOf, RANGES, SHIELD_SIZES, STRENGTH } from '@holmgang/rules/hackmaster'
import type { SheetEditorProps } from '../../../contract/screens'
import { SheetForm } from '../../../library/sheet-form'
import { useEdits } from '../../../ui/forms/edits'
import { Stepper } from '../../../ui/forms/numbers'
import { Options } from '../../../ui/forms/options'
import { TextField } from '../../../ui/forms/text-field'
import { t } from '../words'
import { readyWeapons, WeaponFields } from './weapons'
import { WoundFields } from './wounds'

const BONUSES = ['attackBonus', 'defenceBonus', 'damageBonus', 'initiative'] as const
const NO_ARMOUR = { reduction: 0, defence: 0 }

function newSheet(side: Side): Sheet {
  const weapons = readyWeapons().slice(0, 1)
  return { name: '', side, hitPoints: 24, attackBonus: 0, defenceBonus: 0, damageBonus: 0, weapons }
}

export default function SheetEditor({ sheet: saved, side, inFight, onSave }: SheetEditorProps<Sheet>) {
  const [sheet, change] = useEdits(saved ?? newSheet(side))
  const { armour = NO_ARMOUR, strength = '', wounds = [] } = sheet
  return (
    <SheetForm
      sheet={sheet}
      outfit={outfitOf(sheet, true)}
      weapons={sheet.weapons}
      onChange={change}
      onSave={onSave}
      hurts={!inFight && <WoundFields wounds={wounds} onChange={(changed) => change({ wounds: changed })} />}
    >
      <div className="row fields">
        <Stepper
          label={t('track.hitPoints')}
          value={sheet.hitPoints}
          range={RANGES.hitPoints}
          onChange={(hitPoints) => change({ hitPoints })}
        />
        {BONUSES.map((bonus) => (
          <Stepper
            key={bonus}
            label={t(`sheet.${bonus}`)}
            value={sheet[bonus] ?? 0}
            range={RANGES.bonus}
            onChange={(value) => change({ [bonus]: value })}
          />
        ))}
        <TextField
          label={t('sheet.strength')}
          size={6}
          placeholder="14/32"
          value={strength}
          problem={strength && !STRENGTH.test(strength.trim()) ? t('sheet.badStrength') : undefined}
          onChange={(text) => change({ strength: text || undefined })}
        />
      </div>
      <div className="row fields">
        {(['reduction', 'defence'] as const).map((part) => (
          <Stepper
            key={part}
            label={t(`sheet.${part}`)}
            value={armour[part]}
            range={part === 'reduction' ? RANGES.reduction : RANGES.bonus}
            onChange={(value) => change({ armour: { ...armour, [part]: value } })}
          />
        ))}
        <Options
          label={t('sheet.shield')}
          options={['none', ...SHIELD_SIZES]}
          value={sheet.shield ?? 'none'}
          titleOf={(size) => t(`shield.${size}`)}
          onChange={(size) => change({ shield: size === 'none' ? undefined : size })}
        />
      </div>
      <WeaponFields weapons={sheet.weapons} onChange={(weapons) => change({ weapons })} />
    </SheetForm>
  )
}
