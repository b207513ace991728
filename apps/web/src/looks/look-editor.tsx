import { LOOK_PARTS, type Look, type LookPart, type Outfit, SHAPES, type Shape } from '@holmgang/rules/engine'
import { ChevronDown, Shuffle } from 'lucide-react'
import { use, useState } from 'react'
import { shapeOf } from '../figures/look/shapes'
import { isBeast, shuffled, wholeLookOf } from '../figures/look/whole-look'
import { Portrait } from '../figures/portrait'
import { Button } from '../ui/button'
import { Select } from '../ui/forms/options'
import { loadWords, t } from './words'
import './looks.css'

export interface ListedWeapon {
  readonly name: string
  /** If it is shown by another name than the sheet has. */
  readonly title?: string | undefined
  /** How it is drawn if its name says nothing. */
  readonly shape?: Shape | undefined
}

interface LookEditorProps {
  name: string
  outfit: Outfit
  weapons: readonly ListedWeapon[]
  onChange(look: Look | undefined): void
}

/** The option that leaves a part to follow from the sheet. */
const UNCHOSEN = 'unchosen'
const OF_BEASTS: readonly LookPart[] = ['folk', 'colour', 'trim']

/** A look without what is unchosen, and without the shapes of weapons that the sheet has lost. */
export function tidied(look: Look | undefined, weapons: readonly ListedWeapon[]): Look | undefined {
  const shapes = look?.shapes?.filter((drawn) => weapons.some(({ name }) => name.trim() === drawn.name.trim()))
  const chosen = Object.entries({ ...look, shapes: shapes?.length ? shapes : undefined }).filter(([, option]) => option)
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined
}

export function LookEditor({ name, outfit, weapons, onChange }: LookEditorProps) {
  use(loadWords())
  const [isOpen, setOpen] = useState(false)
  // The picture holds whichever weapon's shape was last chosen.
  const [tried, setTried] = useState<string>()
  const { look = {} } = outfit
  const held = weapons.find((weapon) => weapon.name === tried)
  const wearer = { name, outfit }
  const beast = isBeast(wholeLookOf(wearer).folk)
  const named = [...new Map(weapons.map((weapon) => [weapon.name, weapon])).values()].filter(({ name }) => name.trim())

  function chooseShape(weapon: string, shape: Shape | undefined) {
    const others = look.shapes?.filter((drawn) => drawn.name !== weapon) ?? []
    onChange(tidied({ ...look, shapes: shape ? [...others, { name: weapon, shape }] : others }, weapons))
    setTried(weapon)
  }

  return (
    <section className="look-editor" aria-label={t('title')}>
      <div className="look-preview">
        <div className="look-picture" role="img" aria-label={t('picture')}>
          <Portrait of="whole" fighter={wearer} weapon={held} />
        </div>
        <div className="look-actions">
          <Button onClick={() => onChange(tidied(shuffled(wearer, Math.random), weapons))}>
            <Shuffle size={18} /> {t('shuffle')}
          </Button>
          <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <ChevronDown size={18} /> {t('choose')}
          </Button>
          <Button look="quiet" onClick={() => onChange(undefined)}>
            {t('forget')}
          </Button>
        </div>
      </div>
      {isOpen && (
        <div className="look-parts">
          {(beast ? OF_BEASTS : (Object.keys(LOOK_PARTS) as LookPart[])).map((part) => {
            const following = wholeLookOf({ name, outfit: { ...outfit, look: { ...look, [part]: undefined } } })[part]
            return (
              <Select
                key={part}
                label={t(`part.${part}`)}
                options={[UNCHOSEN, ...LOOK_PARTS[part]]}
                value={look[part] ?? UNCHOSEN}
                titleOf={(option) =>
                  option === UNCHOSEN ? t('unchosen', { option: t(`option.${following}`) }) : t(`option.${option}`)
                }
                onChange={(option) =>
                  onChange(tidied({ ...look, [part]: option === UNCHOSEN ? undefined : option }, weapons))
                }
              />
            )
          })}
          {!beast &&
            named.map((weapon) => (
              <Select
                key={weapon.name}
                label={t('shapeOf', { weapon: weapon.title ?? weapon.name })}
                options={[UNCHOSEN, ...SHAPES]}
                value={look.shapes?.find((drawn) => drawn.name === weapon.name)?.shape ?? UNCHOSEN}
                titleOf={(option) =>
                  option === UNCHOSEN ? t('unchosen', { option: t(`shape.${shapeOf(weapon)}`) }) : t(`shape.${option}`)
                }
                onChange={(option) => chooseShape(weapon.name, option === UNCHOSEN ? undefined : option)}
              />
            ))}
          <small className="muted">{t('public')}</small>
        </div>
      )}
    </section>
  )
}
