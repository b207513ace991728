import { Link, type LinkState, makeKey } from '@holmgang/client'
import { type Command, type Credentials, type Envelope, type GmView, policyOf } from '@holmgang/protocol'
import { isAlike } from '@holmgang/rules/engine'
import { create } from 'zustand'
import { HOME } from '../browser/addresses'
import { setReachable } from '../browser/reachable'
import { toast } from '../ui/toasts'
import { refusalText } from '../words/refusal'
import { Director } from './director'
import { Unsent } from './unsent'

const UNCONNECTED: LinkState = { status: 'connecting', story: [], unacknowledged: [] }

/** The table that this page is at, as far as the director has shown it. */
export const useTable = create<LinkState>(() => UNCONNECTED)

export const director = new Director(UNCONNECTED, (state) => useTable.setState(state, true))

/** The dashboard's shows are this many times as quick. */
const GM_PACE = 2.2

useTable.subscribe(({ status }) => setReachable(status !== 'offline'))

let link: Link | undefined
let unsent: Unsent | undefined
let lastUnanswered: { readonly command: Command; readonly answer: Promise<boolean> } | undefined

/** Sits down at a table, and gives the way to leave it. */
export function connect(credentials: Credentials): () => void {
  const paceOf = ({ view }: LinkState) => (view?.gm && policyOf(view).hasGm ? GM_PACE : 1)
  lastUnanswered = undefined
  unsent = new Unsent(credentials)
  const { epoch, envelopes } = unsent.stored
  const opened = new Link({
    url: HOME.href,
    credentials,
    epoch,
    onChange: (state) => director.receive(state, paceOf(state)),
  })
  link = opened
  for (const envelope of envelopes) deliver(envelope)

  // P4: a phone that slept may hold a dead connection that looks open.
  const left = new AbortController()
  const probe = () => document.visibilityState === 'visible' && opened.probe()
  document.addEventListener('visibilitychange', probe, { signal: left.signal })
  window.addEventListener('online', probe, { signal: left.signal })
  window.addEventListener('pageshow', (event) => event.persisted && probe(), { signal: left.signal })

  return () => {
    left.abort()
    opened.close()
    leaveTable()
  }
}

export function leaveTable(): void {
  director.receive(UNCONNECTED)
}

/**
 * Says whether the server took the command. If it did not, the user has been told why.
 * On a slow link a button seems not to have heard, so a repeat of the command that is still on its way is not sent.
 */
export function send(command: Command): Promise<boolean> {
  if (lastUnanswered && isAlike(lastUnanswered.command, command)) return lastUnanswered.answer
  const answer = deliver({ id: makeKey(8), command }).finally(() => {
    if (lastUnanswered?.answer === answer) lastUnanswered = undefined
  })
  lastUnanswered = { command, answer }
  return answer
}

/** The latest command of a type that the server has yet to answer, so that a tap can show at once. */
export function useSent<Type extends Command['type']>(
  type: Type,
  isWanted: (command: Extract<Command, { type: Type }>) => boolean = () => true,
) {
  const isOfType = (command: Command): command is Extract<Command, { type: Type }> => command.type === type
  return useTable(({ unacknowledged }) => unacknowledged.filter(isOfType).findLast(isWanted))
}

/** For a command's `seen`, which has the server refuse it if the fight has gone on meanwhile. */
export function latestSeen(): number {
  return link?.state.story.at(-1)?.number ?? 0
}

async function deliver(envelope: Envelope): Promise<boolean> {
  const outbox = unsent
  outbox?.add(envelope, link?.epoch)
  const ack = await link?.send(envelope.command, envelope.id)
  outbox?.remove(envelope)
  if (ack && !ack.ok) toast(refusalText(ack.refusal))
  return ack?.ok ?? false
}

export async function serverOrigins(): Promise<readonly string[]> {
  return (await link?.addresses().catch(() => undefined)) ?? []
}

/** For screens that are shown only to a GM who is at the table. */
export function useGm(): GmView {
  return useTable((table) => table.view?.gm) as GmView
}
