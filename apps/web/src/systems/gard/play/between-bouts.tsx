import type { OwnPrompt } from '@holmgang/protocol'
import { answer } from '../../../prompts/answers'
import { Interlude } from '../../../prompts/interlude'
import { useOutcomeText } from '../../../table/progress'
import { Button } from '../../../ui/button'
import type { Fight } from '../scene'
import { t } from '../words'

/** G41: the next bout comes by itself, unless an undo has stopped the clock. */
export function BetweenBouts({ fight, prompt }: { fight: Fight; prompt: OwnPrompt }) {
  const { bout = 1, ended } = fight.scene.match ?? {}
  const outcome = useOutcomeText(ended)
  // The next bout is on the stage while its banner is shown, before its cards are dealt.
  if (!ended) return <Interlude title={t('bout', { bout })} />
  const title = ended.winner ? t('play.boutWon', { outcome: outcome ?? '', bout }) : t('tell.boutDrawn', { bout })
  return (
    <Interlude title={title} text={fight.beatAt ? t('play.nextBout', { bout: bout + 1 }) : undefined}>
      {!fight.beatAt && (
        <Button look="primary" onClick={() => answer(prompt, { bout: 'begin' })}>
          {t('choice.begin')}
        </Button>
      )}
    </Interlude>
  )
}
