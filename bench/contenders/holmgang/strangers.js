/** For the sample duel's fighters in turn, each with a name for every weapon that they carry. */
const NAMES = [
  { name: 'Thorgrim', weapons: ['Leg-biter', 'Linden board'] },
  { name: 'Ingolf', weapons: ['Boar-sticker'] },
]

/**
 * Starts the sample duel again between copies of its fighters, and gives their ids. They have the same numbers, but
 * ids, names and weapons' names that shorthand has no sign for, like those of a group's own making.
 */
export async function castStrangers(gm) {
  const samples = Object.values(gm.view.gm.library)
  const sheets = samples.map(({ sheet }, at) => ({
    ...sheet,
    name: NAMES[at].name,
    weapons: sheet.weapons.map((weapon, place) => ({ ...weapon, name: NAMES[at].weapons[place] })),
  }))
  await gm.send({ type: 'closeFight', fight: gm.view.fight.number })
  await gm.send({ type: 'addFighters', system: 'gard', sheets })
  for (const { id } of samples) await gm.send({ type: 'removeFighter', fighter: id })
  const fighters = Object.keys(gm.view.gm.library)

  const known = [...fighters, ...NAMES.flatMap(({ name, weapons }) => [name, ...weapons])].find(gm.hasSignFor)
  if (known) throw new Error(`shorthand knows "${known}", so the bytes would be too few`)
  // An enemy's seat can be taken only if it is offered.
  await gm.send({ type: 'control', fighters, offered: true })
  await gm.send({ type: 'startFight', system: 'gard', fighters })
  return fighters
}
