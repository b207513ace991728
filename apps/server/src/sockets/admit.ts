import { type Credentials, PROTOCOL_VERSION, type RefusalCode } from '@holmgang/protocol'
import { credentialsSchema } from '@holmgang/protocol/schemas'
import { ok, type Result, refuse, validate } from '@holmgang/rules'
import { visitorOf } from '../http/request'
import type { Services } from '../services'
import { type Audience, audienceOf, NO_SUCH_TABLE } from '../table/audience'
import type { Hold } from '../table/tables'
import type { Connection } from './io'

export interface Admitted extends Hold {
  readonly audience: Audience
  readonly address: string
}

const GUESSING = refuse('too-many-guesses', 'too many wrong codes from this address; wait ten minutes')

export async function admit(services: Services, socket: Connection): Promise<Result<Admitted, RefusalCode>> {
  const { auth } = socket.handshake
  if (auth.version !== PROTOCOL_VERSION) return refuse('old-page', `this server speaks version ${PROTOCOL_VERSION}`)
  const credentials = validate(credentialsSchema, auth)
  if (!credentials.ok) return credentials
  const address = visitorOf(socket.request, services.config)
  return letIn(services, credentials.value, address, (table, audience) => table.admission(audience))
}

/** Every way in that takes a code goes through here, so that guesses are counted together. */
export async function letIn(
  { tables, rates }: Services,
  credentials: Credentials,
  address: string,
  admissionTo: (table: Hold['table'], audience: Audience) => Result<void, RefusalCode>,
): Promise<Result<Admitted, RefusalCode>> {
  const audience = audienceOf(credentials)
  const isGuess = audience.role === 'player'
  const hold = await tables.hold(credentials)
  if (!hold) {
    if (isGuess && !(await rates.wrongCodes.spend(address))) return GUESSING
    return { ok: false, refusal: NO_SUCH_TABLE }
  }

  // A guesser must not learn that a code was right, nor lock out the seated players behind the same router.
  const guessing = isGuess && !hold.table.seats(audience) && (await rates.wrongCodes.isSpent(address))
  const admission = guessing ? GUESSING : admissionTo(hold.table, audience)
  if (admission.ok) return ok({ ...hold, audience, address })
  hold.release()
  // A code that has been replaced is as wrong as one that never was.
  if (admission.refusal.code === 'no-such-table' && !(await rates.wrongCodes.spend(address))) return GUESSING
  return admission
}
