import { LONGEST_NAME } from '@holmgang/rules/engine'
import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button } from '../ui/button'
import { Form } from '../ui/forms/form'
import { Stepper } from '../ui/forms/numbers'
import { Options, Select } from '../ui/forms/options'
import { TextField } from '../ui/forms/text-field'
import { t } from '../words'

/** For rules in which a bare sign would mislead: the GM gives an amount, and says in words which way it goes. */
export interface Ways {
  readonly usual: number
  readonly helps: string
  readonly hinders: string
}

interface ModifiersProps<Scope extends string> {
  range: readonly [number, number]
  scopes: readonly [Scope, ...Scope[]]
  titleOf(scope: Scope): string
  /** Those that the fighter carries, in words. */
  carried: readonly string[]
  onAdd(modifier: { label: string | undefined; value: number; on: Scope }): unknown
  onRemove(index: number): void
  ways?: Ways | undefined
  /** Further fields. */
  children?: ReactNode
}

/** The GM gives a fighter a modifier for the situation, or takes one away. */
export function Modifiers<Scope extends string>(props: ModifiersProps<Scope>) {
  const { range, scopes, titleOf, carried, onAdd, onRemove, ways, children } = props
  const [value, setValue] = useState(ways?.usual ?? -2)
  const [on, setOn] = useState(scopes[0])
  const [label, setLabel] = useState('')
  return (
    <>
      <Form className="row fields" onSend={() => onAdd({ label: label.trim() || undefined, value, on })}>
        {ways ? (
          <>
            <Stepper
              label={t('gm.modifier')}
              value={Math.abs(value)}
              range={[1, range[1]]}
              onChange={(amount) => setValue(amount * Math.sign(value))}
            />
            <Options
              hideLabel
              label={t('gm.modifier')}
              options={['hinders', 'helps']}
              value={value < 0 ? 'hinders' : 'helps'}
              titleOf={(way) => ways[way]}
              onChange={() => setValue(-value)}
            />
          </>
        ) : (
          <Stepper label={t('gm.modifier')} value={value} range={range} onChange={setValue} />
        )}
        <Select label={t('gm.modifierOn')} options={scopes} value={on} titleOf={titleOf} onChange={setOn} />
        {children}
        <TextField label={t('gm.modifierWhy')} size={12} maxLength={LONGEST_NAME} value={label} onChange={setLabel} />
        <Button type="submit">{t('gm.addModifier')}</Button>
      </Form>
      {carried.length > 0 && (
        // New buttons, or a double click would take two modifiers that read the same for one.
        <div key={carried.length} className="row">
          {[...carried.entries()].map(([index, name]) => (
            <Button key={index} aria-label={t('library.remove', { name })} onClick={() => onRemove(index)}>
              {name} <X size={15} />
            </Button>
          ))}
        </div>
      )}
    </>
  )
}
