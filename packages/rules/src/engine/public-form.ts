import type { FighterId, Sight } from './side'

/** Makes what a viewer may see of a value. */
export type Form<Value, Seen = Value> = (value: Value, knows: Sight) => Seen
type FieldForm<Value, Holder> = (value: Value, knows: Sight, holder: Holder) => unknown

/** One for every type of event, so that a forgotten type does not compile. */
export type Forms<Event extends { readonly type: string }, Redacted = object> = {
  readonly [Type in Event['type']]: Form<Event & { readonly type: Type }, Redacted | undefined>
}
export type SeenThrough<All extends Record<string, Form<never, unknown>>> = NonNullable<ReturnType<All[keyof All]>>

type Simple = string | number | boolean | undefined
type KeyOf<Whole> = Whole extends unknown ? keyof Whole : never
type At<Whole, Key> = Whole extends unknown ? Whole[Key & keyof Whole] : never
/** An object could gain a field unnoticed, so it cannot be listed and needs a form of its own. */
type SimpleKey<Whole> = { [Key in KeyOf<Whole>]: At<Whole, Key> extends Simple | readonly Simple[] ? Key : never }
type FieldForms<Whole> = { readonly [Key in KeyOf<Whole>]?: FieldForm<NonNullable<At<Whole, Key>>, Whole> }
/** `ifKnown` cannot name the type that it returns, which is the field's own or nothing. */
type Maybe<Seen, Value> = unknown extends Seen ? Value | undefined : Seen
type Through<Value, By> = By extends (...given: never) => infer Seen ? Maybe<Seen, Value> : never
type Shown<Whole, Listed, Fields> = {
  readonly [Key in keyof Whole as Key & ('type' | Listed | keyof Fields)]: Key extends keyof Fields
    ? Through<Whole[Key], Fields[Key]>
    : Whole[Key]
}

const asItIs = (value: unknown) => value

/** Shows `type`, the listed fields as they are, and the others that have a form through it. All else stays private. */
// @__NO_SIDE_EFFECTS__
export function only<Whole, Listed extends SimpleKey<Whole>[KeyOf<Whole>], Fields>(
  listed: readonly Listed[],
  fields?: Fields & FieldForms<Whole>,
): Form<Whole, Shown<Whole, Listed, Fields>> {
  const forms = new Map<PropertyKey, FieldForm<unknown, Whole>>(Object.entries(fields ?? {}))
  for (const key of ['type', ...listed]) forms.set(key, asItIs)
  return (whole, knows) => {
    const shown: Record<string, unknown> = {}
    for (const key in whole) {
      const value = whole[key] === undefined ? undefined : forms.get(key)?.(whole[key], knows, whole)
      if (value !== undefined) shown[key] = value
    }
    return shown as Shown<Whole, Listed, Fields>
  }
}

/** For a field that is wholly one fighter's own. `owner` is the field beside it that says whose. */
// @__NO_SIDE_EFFECTS__
export function ifKnown<Owner extends string>(owner: Owner): FieldForm<unknown, Record<NoInfer<Owner>, FighterId>> {
  return (value, knows, holder) => (knows(holder[owner]) ? value : undefined)
}

// @__NO_SIDE_EFFECTS__
export function each<Value, Seen>(form: Form<Value, Seen>): Form<readonly Value[], readonly Seen[]> {
  return (values, knows) => values.map((value) => form(value, knows))
}

/** For an event that is mere bookkeeping, which nobody is told. */
export const hidden = () => undefined

// @__NO_SIDE_EFFECTS__
export function redactor<Event extends { readonly type: string }, Redacted>(
  forms: Forms<Event, Redacted>,
): Form<Event, Redacted | undefined> {
  return (event, knows) => forms[event.type as Event['type']]?.(event, knows)
}
