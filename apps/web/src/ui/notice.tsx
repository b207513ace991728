import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { t } from '../words'
import './notice.css'

/** A whole page that says what is the matter, and what to do next. */
export function Notice({ title, text, children }: { title: string; text?: string; children?: ReactNode }) {
  return (
    <main className="notice">
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {children && <div className="row">{children}</div>}
    </main>
  )
}

export function Loading() {
  return (
    <p className="loading" role="status">
      {t('loading')}
    </p>
  )
}

export function HomeLink() {
  return (
    <Link href="/" className="button">
      {t('toHome')}
    </Link>
  )
}
