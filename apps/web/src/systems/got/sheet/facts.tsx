import { type Sheet, skillOf } from '@holmgang/rules/got'
import { Facts } from '../../../ui/fighter/facts'
import { t } from '../words'

export default function SheetFacts({ sheet }: { sheet: Sheet }) {
  const { score, weapon, harms = [] } = sheet
  return (
    <>
      <Facts
        facts={[
          [t('sheet.score'), score],
          [weapon?.name ?? t('sheet.weapon'), t(`skill.${skillOf({ sheet })}`)],
        ]}
      />
      {harms.length > 0 && (
        <section>
          <h3 className="caption">{t('telling.harm')}</h3>
          {[...harms.entries()].map(([place, { text }]) => (
            <p key={place}>{text}</p>
          ))}
        </section>
      )}
    </>
  )
}
