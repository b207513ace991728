import { legalAnswer } from '@holmgang/rules'
import { MAKER, openMatch } from './challenge'

/** A gauntlet with its player connected. */
export async function openGauntlet(wanted) {
  const table = await openMatch({ kind: 'gauntlet', pick: { duellist: 'orm' }, ...wanted })
  const { maker } = table
  const takeOn = (opponent, pick) => maker.must({ type: 'takeOn', opponent, pick })

  /** Holds where it can until the match is over, and begins each bout without waiting for its beat. */
  async function fight(opponent) {
    await takeOn(opponent)
    while (!maker.view.fight.outcome) await maker.answer(legalAnswer(maker.prompt().fields, () => ['hold']))
    return maker.view.fight.outcome.winner
  }

  return {
    ...table,
    takeOn,
    giveUp: () => maker.must({ type: 'yield', fight: maker.view.fight.number, fighter: MAKER }),
    async beat(...opponents) {
      for (const opponent of opponents) while ((await fight(opponent)) !== 'heroes');
    },
  }
}
