import { use } from 'react'
import { language } from '../../../words/language'
import { t } from '../words'
import type { Rule, Rulebook } from './rulebook'

const RULEBOOKS = { en: () => import('./english'), sv: () => import('./swedish') }
const loading: Promise<{ default: Rulebook }> = RULEBOOKS[language]()

export default function Rules({ only }: { only?: readonly string[] }) {
  const { credit, rules } = use(loading).default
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
