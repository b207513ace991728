import { ChevronLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useEntrance } from '../ui/entrance'
import { t } from '../words'
import './match.css'

/** A screen that comes before a match. It fills a phone, and leads back to the home page. */
export function MatchPage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main ref={useEntrance(':scope > :not(header)')} className="match-page">
      <header>
        <Link href="/" className="button quiet" aria-label={t('toHome')}>
          <ChevronLeft />
        </Link>
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  )
}
