import type { FighterId } from '@holmgang/rules'
import { isRoll } from '@holmgang/rules/engine'
import { StatusLine } from '../phone/status-line'
import { Turn } from '../phone/turn'
import { Choices } from '../prompts/choices'
import { Interlude } from '../prompts/interlude'
import { useShow } from '../show/use-show'
import { LatestPanel } from '../story/latest-panel'
import { useNextFocus } from '../ui/keys'
import { t } from '../words'
import { foeOf, frontOf } from './front'
import type { MeleeScreenTypes, PartProps } from './parts'
import { Standing } from './standing'
import '../phone/phone.css'

export default function Phone<T extends MeleeScreenTypes>({
  parts,
  fight,
  fighter,
}: PartProps<T> & { fighter: FighterId | undefined }) {
  const { Stage, Time, Choice = Choices, Idle, words } = parts
  const focus = useNextFocus('.choices button')
  const self = fight.scene.fighters[fighter ?? '']
  const everyone = Object.keys(fight.scene.fighters)
  const participants = self && parts.standsAlone ? [self.id] : everyone
  const clash = useShow(({ cues, begun }) =>
    cues
      .slice(0, begun)
      .findLast(({ throws }) => throws)
      ?.about.join(),
  )
  const front = frontOf(fight, clash?.split(','), fighter, self?.side ?? 'heroes')
  const shown = !self || front.includes(self) ? front : [self, foeOf(fight, self)]
  const prompts = fight.prompts.filter((open) => open.fighter === fighter)
  const prompt = prompts.find(({ sealed }) => !sealed) ?? prompts[0]
  const isIn = self?.status === 'standing' && !fight.outcome

  return (
    <div {...focus} className="fight-phone">
      <div className="standings">
        {shown.map(
          (one) =>
            one && (
              <Standing
                key={one.id}
                parts={parts}
                fight={fight}
                fighter={one}
                note={one === self ? t('standing.you') : undefined}
              />
            ),
        )}
      </div>
      <Stage fight={fight} fighter={fighter} />
      <Time fight={fight} fighter={fighter} />
      <LatestPanel about={everyone} otherwise={words.t('opening')} />
      <StatusLine
        fight={fight}
        participants={everyone}
        prompt={prompt}
        fighter={isIn ? fighter : undefined}
        call={prompt && !isRoll(prompt) ? words.t(`call.${prompt.fields[0]?.name}`) : t('play.yourRoll')}
        about={{ orders: t('orders.about'), pressOn: parts.neverRepeats ? undefined : t('play.pressOnAbout') }}
      />
      <div className="choices" key={prompt?.id}>
        <Turn fight={fight} participants={participants} fighter={fighter} prompt={prompt}>
          {prompt ? (
            <Choice fight={fight} prompt={prompt} />
          ) : Idle && self ? (
            <Idle fight={fight} fighter={self.id} />
          ) : (
            <Interlude text={t('play.nothingToDo')} />
          )}
        </Turn>
      </div>
    </div>
  )
}
