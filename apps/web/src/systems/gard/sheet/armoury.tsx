import { ABILITIES, type Ability, type GardGear, WEAPONS, type Weapon } from '@holmgang/rules/gard'
import type { GearFieldsProps, GearScreens } from '../../../contract/stock'
import { NameField } from '../../../library/sheet-form'
import { diceWords } from '../../../words/formats'
import { abilityText } from '../abilities/text'
import { loadWords } from '../abilities/words'
import { loadMenuWords, t } from '../words'
import { AbilityFields, BLANK_ABILITY } from './abilities'
import { Armour, BodyArmour } from './armour'
import { lengthTitle } from './length'
import { offered, PickGear } from './pick'
import { WeaponFields } from './weapons'

export async function gearScreens(): Promise<GearScreens<GardGear>> {
  await Promise.all([loadMenuWords(), loadWords()])
  const sword = { name: '', length: 'sword', skill: 'oneHanded', damage: '1d10' } as const
  return {
    kinds: [
      { title: t('sheet.weapons'), add: t('weapon.add'), fresh: { kind: 'weapon', ...sword } },
      { title: t('sheet.armour'), add: t('sheet.addArmour'), fresh: { kind: 'armour', name: '', armour: 4 } },
      { title: t('power.title'), add: t('power.add'), fresh: { kind: 'ability', ...BLANK_ABILITY } },
    ],
    summaryOf,
    Fields,
  }
}

function summaryOf(item: GardGear): string {
  if (item.kind === 'ability') return abilityText(item)
  const parts =
    item.kind === 'armour'
      ? [
          `${t('sheet.armour')} ${item.armour}`,
          item.bodyArmour !== undefined && `${t('sheet.bodyArmour')} ${item.bodyArmour}`,
        ]
      : [
          lengthTitle(item.length),
          t(`skill.${item.skill}`),
          diceWords(item.damage),
          item.bodyDamage && t('weapon.toBody', { dice: diceWords(item.bodyDamage) }),
          item.price && `${t('weapon.price')} ${item.price}`,
        ]
  return parts.filter(Boolean).join(' · ')
}

function Fields({ item, isNew, nameProblem, onChange }: GearFieldsProps<GardGear>) {
  if (item.kind === 'armour') {
    const change = (changed: Partial<typeof item>) => onChange({ ...item, ...changed })
    return (
      <>
        <div className="row fields">
          <NameField
            label={t('sheet.armourName')}
            value={item.name}
            problem={nameProblem}
            onChange={(name) => change({ name })}
          />
          <Armour worn={item} onChange={change} />
        </div>
        <BodyArmour worn={item} onChange={change} />
      </>
    )
  }

  /** A name that is typed already outlasts the sample. */
  const startFrom = <Item extends Weapon | Ability>(samples: readonly Item[], onPick: (sample: Item) => void) =>
    isNew && (
      <PickGear
        label={t('sheet.startFrom')}
        offers={offered(samples)}
        onPick={(sample) => {
          const isOwnName = item.name.trim() && !samples.some(({ name }) => name === item.name)
          onPick(isOwnName ? { ...sample, name: item.name } : sample)
        }}
      />
    )

  return item.kind === 'weapon' ? (
    <>
      {startFrom<Weapon>(Object.values(WEAPONS), (sample) => onChange({ kind: 'weapon', ...sample }))}
      <div className="row fields">
        <WeaponFields
          weapon={item}
          nameProblem={nameProblem}
          onChange={(changed) => onChange({ ...item, ...changed })}
        />
      </div>
    </>
  ) : (
    <>
      {startFrom<Ability>(Object.values(ABILITIES), (sample) => onChange({ kind: 'ability', ...sample }))}
      <AbilityFields
        ability={item}
        nameProblem={nameProblem}
        onChange={(changed) => onChange({ ...item, ...changed })}
      />
    </>
  )
}
