import type { Wound } from '@holmgang/rules/hackmaster'
import { daysToHeal, MOST_WOUNDS, RANGES } from '@holmgang/rules/hackmaster'
import { Items } from '../../../library/sheet-form'
import { Button } from '../../../ui/button'
import { Stepper } from '../../../ui/forms/numbers'
import { t } from '../words'

/** H11. A wound that is given a new size starts its days afresh. */
export function WoundFields({ wounds, onChange }: { wounds: readonly Wound[]; onChange(all: Wound[]): void }) {
  return (
    <>
      <Items
        items={wounds}
        labelOf={(number) => t('wound.number', { number })}
        nameOf={({ points }) => t('wound.named', { points })}
        onChange={onChange}
      >
        {(wound, change) => (
          <Stepper
            label={t('wound.days', { days: t('days', { count: daysToHeal(wound) }) })}
            value={wound.points}
            range={RANGES.wound}
            onChange={(points) => change({ points, rested: undefined })}
          />
        )}
      </Items>
      <Button disabled={wounds.length >= MOST_WOUNDS} onClick={() => onChange([...wounds, { points: 1 }])}>
        {t('wound.add')}
      </Button>
    </>
  )
}
