import type { Language } from '@holmgang/rules/engine'
import { t } from '../words'
import { language } from '../words/language'

/** A rule in our own words. What the author wrote and what we ruled are kept apart, so that players see which is which. */
export interface Rule {
  readonly title: string
  readonly author?: string
  readonly ruling?: string
}

export interface Rulebook {
  readonly credit: string
  readonly rules: Readonly<Record<string, Rule>>
}

export type Rulebooks = Readonly<Record<Language, () => Promise<{ default: Rulebook }>>>

type Only = { only?: readonly string[] }

/** The screen that shows the rules with some ids, or all of them. */
export async function rulesScreen(rulebooks: Rulebooks) {
  const rulebook = (await rulebooks[language]()).default
  return { default: (props: Only) => <Rules {...rulebook} {...props} /> }
}

function Rules({ credit, rules, only }: Rulebook & Only) {
  const shown = Object.entries(rules).filter(([id]) => only?.includes(id) ?? true)
  return (
    <>
      {!only && <p className="muted">{credit}</p>}
      {shown.map(([id, rule]) => (
        <RuleText key={id} id={id} rule={rule} />
      ))}
    </>
  )
}

function RuleText({ id, rule: { title, author, ruling } }: { id: string; rule: Rule }) {
  return (
    <p className="rule">
      <b>
        {id} {title}.
      </b>{' '}
      {author}{' '}
      {ruling && (
        <>
          <span className="mark">{t('source.ruling')}</span> {ruling}
        </>
      )}
    </p>
  )
}
