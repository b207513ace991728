import type { OwnPrompt } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import type { ChoiceField } from '@holmgang/rules/engine'
import type { BattleView, Card, PairView, SubFightView } from '@holmgang/rules/gard'
import type { ReactNode } from 'react'
import { usePreferences } from '../../../browser/preferences'
import { type Draft, useDraft } from '../../../prompts/answers'
import { Rider } from '../../../prompts/choices'
import { CARD_ICONS } from '../../../stage/card'
import { Button } from '../../../ui/button'
import { toast } from '../../../ui/toasts'
import { AbilityButton } from '../abilities'
import { cardHint, highestFace, optionsOf } from '../hints'
import { OddsButton } from '../odds'
import { armed, duellistsOf, isFighting } from '../scene'
import { Standing } from '../standing'
import { t } from '../words'
import { LastCards } from './last-cards'
import './opponents.css'

interface Facing {
  scene: BattleView
  fighter: FighterId
}

/** G25: the first man's phone has a row for each opponent, and every choice toward one is made in that row. */
export default function Opponents({
  subFight,
  prompts,
  ...facing
}: Facing & { subFight: SubFightView; prompts: readonly OwnPrompt[] }) {
  const pairs = subFight.pairs.filter((pair) => isFighting(facing.scene, pair))
  const cards = prompts.find(({ fields: [first] }) => first?.name === 'card' || first?.name === 'weapon')
  if (cards) return <Hand key={cards.id} prompt={cards} pairs={pairs} {...facing} />
  return (
    <ul className="opponents">
      {pairs.map((pair) => {
        const prompt = prompts.find(
          ({ fields: [first] }) => first?.kind === 'choice' && pair.between.includes(first.toward ?? ''),
        )
        return (
          <Row key={`${pair.between}/${prompt?.id}`} pair={pair} {...facing}>
            {prompt && <Blows prompt={prompt} />}
          </Row>
        )
      })}
    </ul>
  )
}

function Row({ scene, fighter, pair, children }: Facing & { pair: PairView; children: ReactNode }) {
  const [, other] = duellistsOf(scene, pair, fighter)
  return (
    <li>
      <Standing fighter={other} note={t(`rung.${pair.distance}`)} leads={pair.lead === other.id} />
      <fieldset aria-label={t('many.toward', { name: other.name })}>{children}</fieldset>
      {scene.settings.reads === 'on' && <LastCards fighter={other} toward={fighter} />}
    </li>
  )
}

function Hand({ prompt, pairs, ...facing }: Facing & { prompt: OwnPrompt; pairs: readonly PairView[] }) {
  const draft = useDraft(prompt, { waitsForConfirming: usePreferences((preferences) => preferences.confirmCard) })
  const most = draft.mains.find((field) => field.most)?.most
  const left = (card: Card) => (most?.[card] ?? 0) - draft.mains.filter((field) => draft.picked(field) === card).length
  return (
    <>
      <div className="over-cards">
        {draft.confirm && (
          <Button look="primary" onClick={draft.confirm}>
            {t('many.confirm')}
          </Button>
        )}
        {most && !draft.confirm && (
          <p className="cards-left" role="status">
            {t(most.hold ? 'many.left' : 'many.cornered', { advance: left('advance'), hold: left('hold') })}
          </p>
        )}
        <AbilityButton prompt={prompt} draft={draft} />
        <OddsButton prompt={prompt} draft={draft} />
      </div>
      <ul className="opponents">
        {pairs.map((pair) => (
          <Row key={pair.between.join()} pair={pair} {...facing}>
            {[...draft.riders, ...draft.mains]
              .filter(({ toward = '' }) => pair.between.includes(toward))
              .map((field) =>
                field.name === 'card' ? (
                  <SmallCards key={field.name} draft={draft} field={field} pair={pair} {...facing} />
                ) : (
                  <Rider key={field.name} draft={draft} field={field} />
                ),
              )}
          </Row>
        ))}
      </ul>
    </>
  )
}

function SmallCards({
  scene,
  fighter,
  pair,
  draft,
  field,
}: Facing & { pair: PairView; draft: Draft; field: ChoiceField }) {
  const [self, other] = duellistsOf(scene, pair, fighter)
  const weapon = draft.riders.find(({ toward }) => toward === field.toward)
  return (optionsOf(field) as Card[]).map((card) => {
    const Icon = CARD_ICONS[card]
    const { way, gain } = cardHint(scene, card, pair, armed(self, weapon && draft.picked(weapon)), other)
    const [isPlayed, isSpent] = [draft.picked(field) === card, draft.isSpent(field, card)]
    return (
      <button
        key={card}
        type="button"
        className="card"
        title={`${way}, ${gain}`}
        aria-pressed={isPlayed}
        aria-disabled={isSpent}
        onClick={() => (isSpent ? toast(t('many.spent')) : draft.pick(field, isPlayed ? undefined : card))}
      >
        <Icon className="card-icon" />
        {t(`card.${card}`)}
      </button>
    )
  })
}

function Blows({ prompt }: { prompt: OwnPrompt }) {
  const draft = useDraft(prompt)
  const [field] = draft.mains
  const [precision] = draft.riders
  const penalty = precision ? Number(draft.picked(precision)) : 0
  return (
    <>
      {precision && <Rider draft={draft} field={precision} />}
      {field?.options.map((option) => {
        const needs = prompt.needs?.[option]
        return (
          <button
            key={option}
            type="button"
            className="blow"
            title={draft.hint(field, option)}
            onClick={() => draft.pick(field, option)}
          >
            {draft.words.title(field, option)}
            {needs !== undefined && <small aria-hidden>≤ {highestFace(needs - penalty)}</small>}
            {draft.odds(field, option, 'key')}
          </button>
        )
      })}
    </>
  )
}
