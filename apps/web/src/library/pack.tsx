import { PackContents } from './pack-export'
import { PackPreview } from './pack-import'
import { StockDialog } from './stock-dialog'
import { t } from './words'
import './pack.css'

export function PackExport({ onClose }: { onClose(): void }) {
  return (
    <StockDialog title={() => t('pack.export')} onClose={onClose}>
      {(stocked) => <PackContents {...stocked} onDone={onClose} />}
    </StockDialog>
  )
}

export function PackImport({ onClose }: { onClose(): void }) {
  return (
    <StockDialog title={() => t('pack.import')} onClose={onClose}>
      {(stocked) => <PackPreview {...stocked} onDone={onClose} />}
    </StockDialog>
  )
}
