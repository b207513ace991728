import { facesFor } from '../../../../packages/rules/src/engine/prompts/faces'
import { anyAnswer, pick } from '../../../../packages/rules/test/chance'
import { sheet } from './table'

/** Something that a client's own screen offers, however far behind that is. */
export function anyCommand(draw, view) {
  const { fight, gm, roster } = view
  const prompts = [...(fight?.prompts ?? []), ...(fight?.playersPrompts ?? [])].filter(({ barred }) => !barred)
  if (prompts.length > 0 && draw(5) > 2) return anyReply(draw, pick(draw, prompts))

  const fighter = pick(draw, Object.keys(gm?.library ?? roster).slice(0, 10))
  if (view.match) return pick(draw, duellistsCommands(draw, fighter, fight?.number ?? 0))
  if (!gm) return pick(draw, playersCommands(draw, fighter, fight?.number ?? 0))
  if (!fight) {
    const fighters = Object.keys(gm.library).slice(0, 8)
    return pick(draw, [
      { type: 'passDays', days: 99 },
      { type: 'startFight', system: 'gard', fighters },
    ])
  }
  if (fight.outcome && draw(2) > 1) return { type: pick(draw, ['rematch', 'closeFight']), fight: fight.number }
  return pick(draw, gmsCommands(draw, fighter, view))
}

function anyReply(draw, prompt) {
  const [field] = prompt.fields
  const answer = field.kind === 'roll' ? { [field.name]: facesFor(field, draw) } : anyAnswer(draw, prompt)
  return { type: 'answer', prompt: prompt.id, answer }
}

function playersCommands(draw, fighter, fight) {
  return [
    { type: 'takeSeat', fighter },
    { type: 'giveOrders', fighter, orders: pick(draw, [{}, { action: 'attack' }, { reaction: 'counter' }]) },
    { type: 'pressOn', fighter, on: draw(3) > 1 },
    { type: 'control', fighters: [fighter], dice: pick(draw, ['server', 'real', 'next']) },
    { type: 'ask', fight, fighter, request: pick(draw, [{ type: 'undo' }, { type: 'words', text: 'I run' }]) },
    { type: 'roll', expression: 'd6!' },
  ]
}

function duellistsCommands(draw, fighter, fight) {
  const duellist = pick(draw, ['ylva', 'orm', 'tove'])
  return [
    ...playersCommands(draw, fighter, fight),
    { type: 'accept', pick: { duellist } },
    { type: 'settleRequest', fight, fighter, granted: true },
    { type: 'settleRequest', fight, fighter, granted: draw(2) > 1 },
    { type: 'ask', fight, fighter, request: { type: 'claim' } },
    { type: 'rematch', fight, pick: { duellist } },
    draw(4) === 1 ? { type: 'yield', fight, fighter } : { type: 'rematch', fight },
  ]
}

function gmsCommands(draw, fighter, { fight: { number: fight, scene, requests }, gm }) {
  const rule = (ruling) => ({ type: 'rule', fight, ruling })
  const pairs = Object.values(scene.subFights).flatMap((subFight) => subFight.pairs.map(({ between }) => between))
  const pair = pairs.length > 0 ? pick(draw, pairs) : [fighter, fighter]
  const undo = { type: 'undo', fight, steps: [Object.values(gm.steps).at(-1)?.number ?? 0] }
  return [
    rule({ type: 'adjust', fighter, track: 'bodyPoints', to: draw(3) - 1 }),
    rule({ type: 'place', pair, distance: pick(draw, ['sword', 'spear']) }),
    rule(pick(draw, [{ type: 'join', fighter, opponent: pick(draw, pair) }, { type: 'pairAll' }])),
    rule({
      type: 'settle',
      settings: { time: pick(draw, ['together', 'separate']), bodyParts: pick(draw, ['on', 'off']) },
    }),
    undo,
    undo,
    { type: 'redo', fight, step: gm.undone.at(-1)?.number ?? 0 },
    { type: 'bringIn', fight, fighter },
    { type: 'control', fighters: [fighter], veiled: draw(2) > 1, pilot: pick(draw, ['off', 'random']) },
    { type: 'pause', fight, paused: draw(4) === 1, fighter },
    { type: 'settleRequest', fight, fighter: Object.keys(requests)[0] ?? fighter, granted: draw(2) > 1 },
    { type: 'freeSeat', fighter },
    { type: 'saveFighter', system: 'gard', sheet: sheet(`Thrall ${draw(99)}`) },
  ]
}
