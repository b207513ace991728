import type { ComponentProps, ComponentType } from 'react'
import type { SystemScreens } from '../contract/screens'
import { rulesScreen } from '../rules/rules'
import { EMPTY_STAGE } from '../stage/empty'
import { extra } from '../ui/extra'
import type { MeleeParts, MeleeScreenTypes, PartProps } from './parts'
import Phone from './phone'
import { scriptOf } from './script'

type Framed = Pick<PartProps, 'parts'>

/** The screens of a system in which everyone shares one fight. */
export function meleeScreens<T extends MeleeScreenTypes>(own: MeleeParts<T>): SystemScreens<MeleeScreenTypes> {
  // The frames hand each scene, event and sheet back to the system that it came from.
  const given = own as unknown as MeleeParts
  const Stage = extra(async () => {
    const [{ Stage: Frame, loadWords }, { staging }] = await Promise.all([import('./stage'), given.loadStaging()])
    return {
      default: (props: ComponentProps<PartProps['parts']['Stage']>) => <Frame {...props} own={staging} />,
      loadWords,
    }
  }, EMPTY_STAGE)
  const parts = { ...given, Stage }
  const { t, loadWords, later } = parts.words
  const { loadStock, loadTally, moment, rolls, choiceWords, Odds, GmChoice, SheetEditor, SheetSummary } = parts
  const titled = (keys: readonly string[], under: string) =>
    Object.fromEntries(keys.map((key) => [key, t(`${under}.${key}`)]))

  function withParts<Props extends Framed>(Frame: ComponentType<Props>): ComponentType<Omit<Props, 'parts'>> {
    return (props) => <Frame {...({ ...props, parts } as Props)} />
  }
  function framed<Props extends Framed>(load: () => Promise<{ default: ComponentType<Props> }>) {
    return later(async () => ({ default: withParts((await load()).default) }))
  }

  return {
    loadWords,
    loadStock,
    loadScript: async () => scriptOf((await given.loadStaging()).staging),
    loadTally,
    moment,
    dealsCards: parts.dealsCards,
    rolls,
    choiceWords,
    Odds,
    tell: (event, nameOf) => parts.tell(event, { t, nameOf }),
    rollTitle: (field) => t(`roll.${field}`),
    styles: () => titled(parts.styles, 'style'),
    orders: () =>
      Object.entries(parts.orders).map(([field, options]) => ({
        field,
        title: t(`orders.${field}.title`),
        options: titled(options, `orders.${field}`),
      })),
    Phone: withParts(Phone),
    Sheet: framed(() => import('./sheet')),
    Watch: framed(() => import('./watch')),
    Board: framed(() => import('./board')),
    Overrides: framed(() => import('./overrides')),
    Settings: framed(() => import('./settings')),
    Terms: framed(() => import('./terms')),
    Rules: later(() => rulesScreen(parts.rulebooks)),
    GmChoice,
    unfinished: parts.unfinished,
    SheetEditor,
    SheetSummary,
  }
}
