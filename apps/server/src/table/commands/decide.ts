import type { Command } from '@holmgang/protocol'
import { ok, refuse } from '@holmgang/rules'
import { type Audience, isAdmitted } from '../audience'
import { REVOKED } from '../feeds'
import { hashKey, newWatchPass } from '../keys'
import type { CommandOf, Context, Decided } from './context'
import { closeFight, rematch, startFight } from './fights'
import { passDays, removeFighter, saveFighter } from './library'
import { answer, giveOrders, rule } from './play'
import { freeSeat, takeSeat } from './seats'

interface Handler<Of extends Command> {
  readonly roles: readonly Audience['role'][]
  decide(context: Context, command: Of): Decided
}

/** Every command, and who may give it. */
const HANDLERS: { readonly [Type in Command['type']]: Handler<CommandOf<Type>> } = {
  takeSeat: { roles: ['player'], decide: takeSeat },
  freeSeat: { roles: ['player', 'gm'], decide: freeSeat },
  answer: { roles: ['player', 'gm'], decide: answer },
  giveOrders: { roles: ['player', 'gm'], decide: giveOrders },
  saveFighter: { roles: ['gm'], decide: saveFighter },
  removeFighter: { roles: ['gm'], decide: removeFighter },
  passDays: { roles: ['gm'], decide: passDays },
  startFight: { roles: ['gm'], decide: startFight },
  rule: { roles: ['gm'], decide: rule },
  rematch: { roles: ['gm'], decide: rematch },
  closeFight: { roles: ['gm'], decide: closeFight },
  renameTable: { roles: ['gm'], decide: (_, { name }) => ok([{ type: 'renamed', name }]) },
  renewGmKey: { roles: ['gm'], decide: (_, { key }) => ok([{ type: 'gmKeyRenewed', hash: hashKey(key) }]) },
  renewWatchLink: { roles: ['gm'], decide: () => ok([{ type: 'watchLinkRenewed', pass: newWatchPass() }]) },
}

/** What a command would make happen, or why it may not. It changes nothing. */
export function decide(context: Context, command: Command): Decided {
  const { table, audience } = context
  if (!isAdmitted(table, audience)) return { ok: false, refusal: REVOKED }
  const handler: Handler<Command> = HANDLERS[command.type]
  if (!handler.roles.includes(audience.role)) {
    return refuse('not-allowed', `${command.type} is not for a ${audience.role}`)
  }
  return handler.decide(context, command)
}
