import { useState } from 'react'
import { CurrentSystem } from '../../contract/screens'
import { Button } from '../../ui/button'
import { HomeLink, Loading, Notice } from '../../ui/notice'
import { t as common } from '../../words'
import { credentialsOf } from './address'
import { Theatre } from './theatre'
import { useReel } from './use-reel'
import { t } from './words'

export { loadWords } from './words'

export default function Page({ table, who, fight }: { table: string; who: string; fight: string }) {
  const [credentials] = useState(() => credentialsOf(table, who))
  const linkedStep = numberIn(new URLSearchParams(location.search).get('step'))
  const { got, step, fetchAgain } = useReel(credentials, numberIn(fight), linkedStep)

  if (credentials && !got) return <Loading />
  if (!credentials || !got?.value) {
    return (
      <Notice title={t('refused.title')} text={got?.problem ?? t('refused.noKey')}>
        {credentials && <Button onClick={() => fetchAgain(step)}>{common('tryAgain')}</Button>}
        <HomeLink />
      </Notice>
    )
  }
  return (
    <CurrentSystem value={got.value.screens}>
      <Theatre reel={got.value} table={table} credentials={credentials} step={step} onFetch={fetchAgain} />
    </CurrentSystem>
  )
}

function numberIn(text: string | null): number {
  return /^\d{1,9}$/.test(text ?? '') ? Number(text) : 0
}
