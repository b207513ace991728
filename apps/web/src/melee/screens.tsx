import type { ComponentProps, ComponentType } from 'react'
import type { SystemScreens } from '../contract/screens'
import { rulesScreen } from '../rules/rules'
import { EMPTY_STAGE } from '../stage/empty'
import { extra } from '../ui/extra'
import type { MeleeParts, MeleeScreenTypes, PartProps } from './parts'
import Phone from './phone'
import { scriptOf } from './script'

/** The screens of a system in which everyone shares one fight. */
export function meleeScreens<T extends MeleeScreenTypes>(own: MeleeParts<T>): SystemScreens<T> {
  type Framed = Pick<PartProps<T>, 'parts'>
  const Stage = extra(async () => {
    const [{ Stage: Frame, loadWords }, { staging }] = await Promise.all([import('./stage'), own.loadStaging()])
    return {
      default: (props: ComponentProps<Framed['parts']['Stage']>) => <Frame {...props} own={staging} />,
      loadWords,
    }
  }, EMPTY_STAGE)
  const parts = { ...own, Stage }
  const { t, loadWords, later } = parts.words
  const { loadStock, loadTally, moment, rolls, choiceWords, Odds, GmChoice, SheetEditor, SheetSummary } = parts
  const titled = (keys: readonly string[], under: string) =>
    Object.fromEntries(keys.map((key) => [key, t(`${under}.${key}`)]))

  function withParts<Props extends Framed>(Frame: ComponentType<Props>): ComponentType<Omit<Props, 'parts'>> {
    return (props) => <Frame {...({ ...props, parts } as Props)} />
  }
  function framed<Props extends Framed>(load: () => Promise<ComponentType<Props>>) {
    return later(async () => ({ default: withParts(await load()) }))
  }

  return {
    loadWords,
    loadStock,
    loadScript: async () => scriptOf((await own.loadStaging()).staging),
    loadTally,
    moment,
    dealsCards: parts.dealsCards,
    rolls,
    choiceWords,
    Odds,
    tell: (event, nameOf) => parts.tell(event, { t, nameOf }),
    rollTitle: (field) => t(`roll.${field}`),
    gearTitle: (name) => name,
    styles: () => titled(parts.styles, 'style'),
    orders: () =>
      Object.entries(parts.orders).map(([field, options]) => ({
        field,
        title: t(`orders.${field}.title`),
        options: titled(options, `orders.${field}`),
      })),
    Phone: withParts(Phone<T>),
    Sheet: framed(async () => (await import('./sheet')).default<T>),
    Watch: framed(async () => (await import('./watch')).default<T>),
    Board: framed(async () => (await import('./board')).default<T>),
    Overrides: framed(async () => (await import('./overrides')).default<T>),
    Settings: framed(async () => (await import('./settings')).default<T>),
    Terms: framed(async () => (await import('./terms')).default<T>),
    Rules: later(() => rulesScreen(parts.rulebooks)),
    GmChoice,
    unfinished: parts.unfinished,
    SheetEditor,
    SheetFacts: parts.SheetFacts,
    SheetSummary,
  }
}
