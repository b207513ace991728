import type { FightView, OwnPrompt } from '@holmgang/protocol'
import { isRoll } from '@holmgang/rules/engine'
import { Suspense, useEffect, useRef } from 'react'
import { useScreens } from '../contract/screens'
import RealDice from '../dice/real-dice'
import { useRoster } from '../table/roster'
import { t } from '../words'
import { KeyChoices } from './key-choices'

interface RowProps {
  fight: FightView
  prompt: OwnPrompt
  /** The keys answer one prompt at a time. */
  hasKeys: boolean
}

/** A choice or a roll that the GM makes for a fighter, in place. */
export function PromptRow(props: RowProps) {
  const { prompt, hasKeys } = props
  const { GmChoice: Choice = KeyChoices } = useScreens()
  const { name = '', side } = useRoster()[prompt.fighter] ?? {}
  const row = useRef<HTMLFieldSetElement>(null)
  useEffect(() => {
    // Only where the board scrolls by itself. On a phone it would drag the whole page about.
    if (hasKeys && matchMedia('(min-width: 1000px)').matches) row.current?.scrollIntoView({ block: 'nearest' })
  }, [hasKeys])

  return (
    <fieldset
      ref={row}
      className="prompt-row"
      data-side={side}
      data-has-keys={hasKeys || undefined}
      aria-label={t('gm.choiceOf', { name })}
    >
      <span className="name">{name}</span>
      {prompt.barred && prompt.barred !== 'paused' ? (
        <small className="muted">{t(`gm.${prompt.barred}`)}</small>
      ) : isRoll(prompt) ? (
        prompt.sealed ? (
          <small className="muted">{t('gm.rolled')}</small>
        ) : (
          <RealDice prompt={prompt} />
        )
      ) : (
        <Suspense>
          <Choice {...props} />
        </Suspense>
      )}
    </fieldset>
  )
}
