import { parseDice } from '@holmgang/dice'
import type { Outfit } from '@holmgang/rules/engine'
import { LONGEST_NAME, type Named } from '@holmgang/rules/engine'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { type ListedWeapon, LookEditor, tidied } from '../looks/look-editor'
import { Button, IconButton } from '../ui/button'
import type { Change } from '../ui/forms/edits'
import { Form } from '../ui/forms/form'
import { Check, SideOptions } from '../ui/forms/options'
import { TextField } from '../ui/forms/text-field'
import { t } from '../words'
import { diceWords } from '../words/formats'
import './sheet-form.css'

interface SheetFormProps<Sheet> {
  sheet: Sheet
  /** These two are for the picture, and for the choice of each weapon's shape. */
  outfit: Outfit
  weapons: readonly ListedWeapon[]
  onChange(changed: Partial<Named & { dead: boolean }>): void
  onSave(sheet: Sheet): unknown
  /** Fields that stand beside the name and the side. */
  beside?: ReactNode
  /** The fields for what a fighter carries from fight to fight. They are `false` in a fight, where the name and the side stay too. */
  hurts: ReactNode
  children: ReactNode
}

/** What the editors of all sheets have in common. */
export function SheetForm<Sheet extends Named & { dead?: boolean | undefined }>(props: SheetFormProps<Sheet>) {
  const { sheet, outfit, weapons, onChange, onSave, beside, hurts, children } = props
  const [first] = useState(sheet)
  return (
    <Form
      className="stack sheet-form"
      isEdited={sheet !== first}
      onSend={() => onSave({ ...sheet, look: tidied(sheet.look, weapons) })}
    >
      <div className="row fields">
        {hurts !== false && (
          <>
            <NameField label={t('sheet.name')} value={sheet.name} onChange={(name) => onChange({ name })} />
            <SideOptions value={sheet.side} onChange={(side) => onChange({ side })} />
          </>
        )}
        {beside}
      </div>
      {children}
      <LookEditor name={sheet.name} outfit={outfit} weapons={weapons} onChange={(look) => onChange({ look })} />
      {hurts !== false && (
        <>
          <h3 className="caption">{t('sheet.health')}</h3>
          <div className="row fields">
            {hurts}
            <Check label={t('sheet.dead')} checked={sheet.dead ?? false} onChange={(dead) => onChange({ dead })} />
          </div>
        </>
      )}
      <div className="row end dialog-actions">
        <Button type="submit" look="primary large">
          {t('sheet.save')}
        </Button>
      </div>
    </Form>
  )
}

interface TextProps {
  label: string
  value: string
  onChange(text: string): void
}

export function NameField(props: TextProps & { size?: number; problem?: string | undefined }) {
  return <TextField required maxLength={LONGEST_NAME} {...props} />
}

/** With a placeholder it may be left empty. */
export function DiceField({ problem, ...props }: TextProps & { placeholder?: string; problem?: string | undefined }) {
  const isSound = parseDice(props.value).ok || (props.value === '' && props.placeholder !== undefined)
  const words = parseDice(props.value).ok ? diceWords(props.value) : props.value
  const note = words === props.value ? undefined : words
  return <TextField size={8} problem={problem ?? (isSound ? undefined : t('sheet.badDice'))} note={note} {...props} />
}

interface ItemsProps<Item> {
  items: readonly Item[]
  /** Such as "Weapon 2". */
  labelOf(number: number): string
  nameOf(item: Item): string
  onChange(items: Item[]): void
  children(item: Item, change: Change<Item>, place: number): ReactNode
}

/** A row of fields for each weapon or the like, with a way to remove it. */
export function Items<Item>({ items, labelOf, nameOf, onChange, children }: ItemsProps<Item>) {
  return [...items.entries()].map(([place, item]) => (
    <fieldset key={place} className="sheet-item" aria-label={labelOf(place + 1)}>
      <div className="row fields">
        {children(item, (changed) => onChange(items.with(place, { ...item, ...changed })), place)}
      </div>
      <IconButton
        icon={Trash2}
        label={t('library.remove', { name: nameOf(item) })}
        onClick={() => onChange(items.toSpliced(place, 1))}
      />
    </fieldset>
  ))
}
