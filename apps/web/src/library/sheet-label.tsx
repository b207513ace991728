import type { Named } from '@holmgang/rules'
import { useScreens } from '../contract/screens'

export function SheetLabel({ sheet }: { sheet: Named }) {
  const { SheetSummary } = useScreens()
  return (
    <span className="sheet-label" data-side={sheet.side}>
      <span className="name">{sheet.name}</span>{' '}
      <small className="muted">
        <SheetSummary sheet={sheet} />
      </small>
    </span>
  )
}
