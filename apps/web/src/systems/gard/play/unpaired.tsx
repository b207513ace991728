import type { OwnPrompt } from '@holmgang/protocol'
import type { FighterView } from '@holmgang/rules/gard'
import { Interlude } from '../../../prompts/interlude'
import { send } from '../../../table/store'
import { Button } from '../../../ui/button'
import { DialogButton } from '../../../ui/dialog'
import { offersTo } from '../offers'
import { PostSelect } from '../post'
import type { Fight } from '../scene'
import { t } from '../words'
import { Choices } from './choices'
import './unpaired.css'

/** G27, G30: a fighter with no opponent proposes whom to take on, and meanwhile shoots or uses an ability if he can. */
export default function Unpaired({
  fight,
  fighter,
  prompt,
}: {
  fight: Fight
  fighter: FighterView
  prompt: OwnPrompt | undefined
}) {
  const { scene } = fight
  const joining = scene.fighters[fighter.free?.joining ?? '']
  const propose = (opponent: string) => {
    const ruling = { type: 'join', fighter: fighter.id, opponent }
    send({ type: 'ask', fight: fight.number, fighter: fighter.id, request: { type: 'ruling', ruling } })
  }
  return (
    <>
      {prompt ? (
        <Choices prompt={prompt} />
      ) : (
        <Interlude
          text={
            joining
              ? t('free.joining', { name: joining.name })
              : t(fighter.free?.post ? 'free.waitsToShoot' : 'free.youAre')
          }
        />
      )}
      <div className="unpaired">
        <PostSelect fight={fight} fighter={fighter} />
        <DialogButton title={t('free.propose')} className={fighter.free?.post || joining ? 'button' : 'button primary'}>
          {(close) =>
            offersTo(scene, fighter).map(({ opponent, title, obstacle }) => (
              <Button
                key={opponent}
                look="large"
                disabled={!!obstacle}
                onClick={() => {
                  propose(opponent)
                  close()
                }}
              >
                {title} {obstacle && <small>{obstacle}</small>}
              </Button>
            ))
          }
        </DialogButton>
      </div>
    </>
  )
}
