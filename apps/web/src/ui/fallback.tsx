import { Component, type ReactNode } from 'react'
import { reloadAfterOutage } from '../browser/reachable'
import { t } from '../words'
import { Button } from './button'
import { Notice } from './notice'

/** Stands in for a page or a dialog's body that broke, most often because a part of it could not be fetched. */
export class Fallback extends Component<{ inDialog?: boolean; children: ReactNode }> {
  override state = { broken: false }

  static getDerivedStateFromError() {
    return { broken: true }
  }

  override componentDidCatch() {
    // The page behind a dialog still works, and may hold a card that waits to be sent.
    if (!this.props.inDialog) reloadAfterOutage()
  }

  override render() {
    if (!this.state.broken) return this.props.children
    const reload = (
      <Button look="primary" onClick={() => location.reload()}>
        {t('broken.reload')}
      </Button>
    )
    return this.props.inDialog ? (
      <>
        <p role="alert">{t('broken.text')}</p>
        {reload}
      </>
    ) : (
      <Notice title={t('broken.title')} text={t('broken.text')}>
        {reload}
      </Notice>
    )
  }
}
