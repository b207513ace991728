import { type ReactNode, Suspense, use, useState } from 'react'
import { useScreens } from '../contract/screens'
import type { GearScreens, Stock } from '../contract/stock'
import { Dialog } from '../ui/dialog'
import { Fallback } from '../ui/fallback'
import { loadWords } from './words'

export interface Stocked {
  readonly stock: Stock
  readonly gear: GearScreens | undefined
}

interface StockDialogProps {
  /** It is asked once the words are in. */
  title(): string
  onClose(): void
  children(stocked: Stocked): ReactNode
}

/** A dialog that needs the whole of the table's rule system, which is fetched as it opens. */
export function StockDialog(props: StockDialogProps) {
  const { loadStock } = useScreens()
  const [loading] = useState(async (): Promise<Stocked> => {
    const stock = await loadStock()
    return { stock, gear: await stock.loadGear?.() }
  })
  return (
    <Fallback inDialog>
      <Suspense>
        <Worded {...props} loading={loading} />
      </Suspense>
    </Fallback>
  )
}

function Worded({ title, onClose, ...body }: StockDialogProps & { loading: Promise<Stocked> }) {
  use(loadWords())
  return (
    <Dialog wide title={title()} onClose={onClose}>
      <Body {...body} />
    </Dialog>
  )
}

function Body({ loading, children }: Pick<StockDialogProps, 'children'> & { loading: Promise<Stocked> }) {
  return children(use(loading))
}
