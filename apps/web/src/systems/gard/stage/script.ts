import type { FighterId } from '@holmgang/rules'
import { signed } from '@holmgang/rules/engine'
import type { BattleView, Between, PairView, Redacted, SeenRoll } from '@holmgang/rules/gard'
import { READS, weaponTitle } from '@holmgang/rules/gard'
import type { Change, Context, Cue, Script, Throw } from '../../../contract/cue'
import { blow, dice, facesOf, fewOf, moment, oneDie, openDamage, reveal, step } from '../../../show/cues'
import { inScene, showing } from '../../../show/script'
import { t as show } from '../../../show/words'
import { highestFace } from '../hints'
import { t } from '../words'

type Of<Type> = Extract<Redacted, { type: Type }>
type Scenes = Context<BattleView>

const FALLS = ['bloodied', 'plunged', 'shaken'] as const

/** A first man's round is acted out as one: all the cards, all the steps, and then the blows. */
export const script: Script<BattleView, Redacted> = {
  bars: ['guard', 'bodyPoints'],
  fallIn(events) {
    const how = FALLS.find((fall) => events.some(({ type }) => type === fall))
    return how && t(`stage.fall.${how}`)
  },
  cuesOf(events, context) {
    const all = <Type extends Redacted['type']>(...types: Type[]) =>
      events.filter((event): event is Of<Type> => types.includes(event.type as Type))
    return [
      ...all('boutBegan').map(newBout),
      ...all('paired').map(({ pair }): Cue => ({ name: 'cards', ms: 0, about: pair, cards: [] })),
      ...cards(all('revealed'), context),
      ...reads(all('read'), context),
      ...all('used').flatMap((event) => ability(event, all('struck', 'hurt'), context)),
      ...contest(all('moved'), context),
      ...footwork(all('moved'), all('stepped')),
      ...contest(all('led'), context),
      ...fewOf(all('exchanged', 'loosed').map((event) => exchange(event, all('struck', 'hurt'), context))),
      ...lateDamage(all('struck', 'hurt'), all('exchanged', 'loosed', 'used'), context),
      ...all('located').flatMap((event) => lostPart(event, context)),
      ...all('healed').map(healing),
      ...rest(all('rested', 'refilled')),
    ]
  },
}

function newBout({ bout, fighters }: Of<'boutBegan'>): Cue {
  const banner = { text: t('bout', { bout }), tone: 'gold' } as const
  return {
    name: 'bout',
    ms: 900,
    about: fighters,
    cards: [],
    banner,
    sound: 'horn',
    shows: inScene((_, final) => final),
  }
}

function inPairs<Event extends { pair: Between }>(
  events: readonly Event[],
  change: (event: Event) => Partial<PairView>,
) {
  const changed = (pair: PairView) => {
    const event = events.find((each) => each.pair.join() === pair.between.join())
    return event ? { ...pair, ...change(event) } : pair
  }
  return inScene<BattleView>((scene) => {
    const subFights = Object.entries(scene.subFights).map(([id, each]) => [
      id,
      { ...each, pairs: each.pairs.map(changed) },
    ])
    return { ...scene, subFights: Object.fromEntries(subFights) }
  })
}

function cards(revealed: readonly Of<'revealed'>[], { before }: Scenes): Cue[] {
  const laid = revealed.flatMap(({ pair: [one, other], cards: faces }) =>
    faces
      ? [
          { fighter: one, toward: other, card: faces[0] },
          { fighter: other, toward: one, card: faces[1] },
        ]
      : [],
  )
  // A change of state in the middle of a show costs a slow phone a frame, so it is made only where a weapon has changed.
  const armedBefore = Object.values(before?.subFights ?? {}).flatMap(({ pairs }) =>
    pairs.map(({ between, weapons }) => `${between}${weapons}`),
  )
  const rearmed = revealed.filter(({ pair, weapons }) => !armedBefore.includes(`${pair}${weapons}`))
  const shows = rearmed.length > 0 ? inPairs(rearmed, ({ weapons }) => ({ weapons })) : undefined
  return laid.length > 0 ? reveal(laid, shows) : []
}

function reads(events: readonly Of<'read'>[], { nameOf }: Scenes): Cue[] {
  const [first] = events
  if (!first) return []
  const changes = events.map(({ on, guard = 0 }) => ({ fighter: on, guard: -guard }))
  const text = t('stage.read', { name: nameOf(first.by), other: nameOf(first.on) })
  const detail = first.guard ? `${signed(-first.guard)} ${t('track.guard')}` : undefined
  return [
    {
      name: 'read',
      ms: 520,
      about: events.flatMap(({ pair }) => pair),
      reads: events,
      gestures: Object.fromEntries(events.map(({ on }) => [on, 'reel'])),
      changes,
      banner: { text, detail, tone: 'side', fighter: first.by, stays: true },
      highlight: {
        kind: 'read',
        weight: 1,
        fighter: first.by,
        title: text,
        text: t('stage.readWith', { card: t(`card.${first.card}`), other: t(`card.${READS[first.card]}`) }),
      },
      sound: 'read',
    },
  ]
}

function throwOf({ fighter, faces: [face = 0], value, grade }: SeenRoll, title: string, verdict?: string): Throw {
  const needs = value === undefined ? undefined : highestFace(value)
  return { fighter, title, faces: oneDie(face, 20), needs, passed: grade !== 'failure', verdict }
}

/** The roll for the footwork or for the lead. Of several pairs', there is time for one. */
function contest(events: readonly Of<'moved' | 'led'>[], { nameOf }: Scenes): Cue[] {
  const event = events.findLast((each) => 'rolls' in each)
  if (!event || !('rolls' in event)) return []
  const winner = event.type === 'moved' ? event.winner : event.lead
  const throws = event.rolls.map((roll) =>
    throwOf(
      roll,
      t(`stage.${event.type}`, { name: nameOf(roll.fighter) }),
      roll.fighter === winner ? show('verdict.wins') : undefined,
    ),
  )
  return dice(event.pair, throws)
}

function footwork(moved: readonly Of<'moved'>[], stepped: readonly Of<'stepped'>[]): Cue[] {
  const movers = [
    ...moved.flatMap(({ pair, from, to }) => (from === to ? [] : pair)),
    ...stepped.map(({ fighter }) => fighter),
  ]
  const [placed, grounded] = [inPairs(moved, ({ to }) => ({ distance: to })), showing(['ground'])]
  return movers.length > 0 ? [step(movers, (shown, final) => grounded(placed(shown, final), final))] : []
}

type Damage = Of<'struck' | 'hurt'>

function isOf({ hit }: Damage, { hits }: Of<'exchanged' | 'loosed' | 'used'>): boolean {
  return hits.some(({ by, on }) => by === hit.by && on === hit.on)
}

function exchange(event: Of<'exchanged' | 'loosed'>, damages: readonly Damage[], context: Scenes): Cue[] {
  const { nameOf } = context
  const [attack, answer] = event.rolls
  if (!attack) return []
  const by = attack.fighter
  const on = event.type === 'loosed' ? event.shot.on : (event.pair.find((id) => id !== by) as FighterId)
  const isMutual = event.type === 'exchanged' && event.kind === 'counter'
  const hits = (id: FighterId) => event.hits.some((hit) => hit.by === id)
  const striking = (roll: SeenRoll, title: 'attacks' | 'counters') => {
    const verdict = hits(roll.fighter) ? 'hit' : roll.grade === 'failure' ? 'wide' : 'stopped'
    return throwOf(roll, show(title, { name: nameOf(roll.fighter) }), show(`verdict.${verdict}`))
  }
  const defending = (roll: SeenRoll) => {
    const verdict = attack.grade === 'failure' ? undefined : show(hits(by) ? 'verdict.late' : 'verdict.held')
    return throwOf(roll, show('defends', { name: nameOf(on) }), verdict)
  }
  const answers = answer ? [isMutual ? striking(answer, 'counters') : defending(answer)] : []
  const own = damages.filter((damage) => isOf(damage, event))
  const perfect = event.hits.find((hit) => hit.perfect)
  // With real dice, the damage comes in a later passage, and the blow waits for it.
  const hangs = event.hits.length > 0 && own.length === 0
  const result = attack.grade === 'failure' ? 'miss' : 'parry'
  return [
    ...dice([by, on], [striking(attack, 'attacks'), ...answers], by),
    ...(perfect ? [moment('perfect', perfect.by, perfect.on, { text: t('stage.perfect'), tone: 'gold' }, nameOf)] : []),
    ...(hangs
      ? []
      : own.length > 0
        ? landing(own, [by, on], isMutual, context)
        : [blow({ by, on, result, isMutual }, nameOf)]),
  ]
}

/** G44: its roll, its name, and then all whom it harms at once. */
function ability(event: Of<'used'>, damages: readonly Damage[], { nameOf }: Scenes): Cue[] {
  const { by, on, ability: name } = event.use
  const [title, about] = [weaponTitle(t, name), [by, ...on]]
  const throws = event.rolls.map((roll) =>
    throwOf(roll, title, t(roll.grade === 'failure' ? 'stage.fails' : 'stage.works')),
  )
  const rolled = throws.length > 0 ? dice(about, throws) : []
  if (event.rolls[0]?.grade === 'failure') return rolled

  const changes = damages.filter((damage) => isOf(damage, event)).map(changeOf)
  const named = moment(
    'ability',
    by,
    on[0] ?? by,
    { text: title, detail: nameOf(by), tone: 'gold' },
    nameOf,
    changes.length,
  )
  const gestures = Object.fromEntries(changes.map(({ fighter }) => [fighter, 'stagger' as const]))
  const struck =
    changes.length > 0 ? [{ ...blow({ by, on: on[0] ?? by, result: 'wound', changes }, nameOf), about, gestures }] : []
  return [...rolled, { ...named, about, highlight: changes.length > 0 ? named.highlight : undefined }, ...struck]
}

function healing({ track, gains }: Of<'healed'>): Cue {
  const changes = gains.map(({ fighter, points }) => ({ fighter, [track === 'guard' ? 'guard' : 'body']: points }))
  return { name: 'bars', ms: 400, about: gains.map(({ fighter }) => fighter), changes }
}

function lateDamage(
  damages: readonly Damage[],
  exchanges: readonly Of<'exchanged' | 'loosed' | 'used'>[],
  context: Scenes,
): Cue[] {
  const late = damages.filter((damage) => !exchanges.some((event) => isOf(damage, event)))
  return fewOf(late.map((damage) => landing([damage], [damage.hit.by, damage.hit.on], false, context)))
}

function changeOf(event: Damage): Change {
  const fighter = event.hit.on
  return event.type === 'hurt'
    ? { fighter, dealt: event.damage.total }
    : { fighter, guard: -event.guard, body: -event.bodyPoints }
}

function landing(
  damages: readonly Damage[],
  [by, on]: Between,
  isMutual: boolean,
  { nameOf, before, after }: Scenes,
): Cue[] {
  const draws = (event: Damage) =>
    event.type === 'hurt' ? ['body', 'both'].includes(event.lost) : event.bodyPoints > 0
  const opened = damages.flatMap(({ hit, dice: notation, damage: { faces, total } }) => {
    const roll = { fighter: hit.by, title: t('roll.damage'), faces: facesOf({ dice: notation, faces }), total }
    return openDamage(hit.by, hit.on, roll, t('stage.open'), nameOf)
  })
  const breaks = ({ hit }: Damage) => {
    const [was, is] = [before?.fighters[hit.on], after?.fighters[hit.on]]
    return was?.guard.now && is?.guard.now === 0 && is.status === 'standing'
  }
  const broken = damages
    .filter(breaks)
    .map(({ hit }) => moment('guard', hit.by, hit.on, { text: t('stage.broken'), tone: 'guard' }, nameOf))
  const result = damages.some(draws) ? 'wound' : 'hit'
  return [...opened, blow({ by, on, result, isMutual, changes: damages.map(changeOf) }, nameOf), ...broken]
}

function lostPart({ hit, part, disabled }: Of<'located'>, { nameOf }: Scenes): Cue[] {
  const banner = { text: t('stage.disabled'), detail: t(`part.${part}`), tone: 'blood' } as const
  return disabled ? [moment('part', hit.by, hit.on, banner, nameOf)] : []
}

function rest(events: readonly Of<'rested' | 'refilled'>[]): Cue[] {
  const changes = events.map(({ fighter, guard }) => ({ fighter, guard }))
  return changes.length > 0 ? [{ name: 'bars', ms: 0, about: changes.map(({ fighter }) => fighter), changes }] : []
}
