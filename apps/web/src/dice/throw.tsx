import type { OwnPrompt } from '@holmgang/protocol'
import { useState } from 'react'
import { useScreens } from '../contract/screens'
import { send } from '../table/store'
import { t } from '../words'
import './throw.css'

export function isByHand({ fields: [field] }: OwnPrompt): boolean {
  return field?.kind === 'roll' && !!field.byHand
}

/** A roll that the server makes, but only when its player taps the die. */
export function Throw({ prompt }: { prompt: OwnPrompt }) {
  const { rollTitle, rolls } = useScreens()
  const [thrown, setThrown] = useState(false)
  const name = prompt.fields[0]?.name ?? ''
  const needs = prompt.needs?.[name]

  async function throwIt() {
    setThrown(true)
    setThrown(await send({ type: 'rollFor', prompt: prompt.id }))
  }
  return (
    <button type="button" className="throw" aria-pressed={thrown} onClick={() => thrown || throwIt()}>
      <svg viewBox="-50 -52 100 104" aria-hidden="true">
        <path d="M0-50l44 25v50l-44 25l-44-25v-50z" />
        <path d="M0-30l27 46h-54zM0-50v20l44 5l-17 41l17 9M27 16l-27 34l-27-34l-17 9M-27 16l-17-41l44-5" fill="none" />
      </svg>
      <span>
        <span className="name">{rollTitle(name)}</span>
        {needs !== undefined && <b>{t(`needs.${rolls}`, { needs })}</b>}
        {t('play.throw')}
      </span>
    </button>
  )
}
