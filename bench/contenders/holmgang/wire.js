// All that the benchmark knows of how Holmgang's messages are framed. The rest reads the view and the story.
import { once } from 'node:events'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { dial } from '../socket.js'

let project

/** The project's own code for the wire, which `bundleReplica` has put in the run's folder. */
export async function loadWire(scratch) {
  project ??= await import(pathToFileURL(join(scratch, 'replica.js')))
}

/** `onChange` is given the view, and the passage that came with it if one did. */
export async function connect(origin, credentials, onChange) {
  const { socket, ...line } = dial(origin, {
    version: project.PROTOCOL_VERSION,
    shorthand: true,
    deltas: true,
    ...credentials,
  })
  let replica
  let read
  socket.on('snapshot', (snapshot) => {
    replica = snapshot
    read = project.readerFor(snapshot)
    onChange(replica.view)
  })
  socket.on('update', (update) => {
    const latest = replica.story.at(-1)
    replica = project.advanced(replica, read(update))
    if (!replica) throw new Error('an update came out of order')
    const passage = replica.story.at(-1)
    onChange(replica.view, passage === latest ? undefined : passage)
  })
  const [{ words }] = await once(socket, 'snapshot')

  async function send(command) {
    const ack = await socket.emitWithAck('command', { id: commandId(), command })
    if (!ack.ok) throw new Error(`${command.type} was refused: ${ack.refusal.message}`)
  }
  return { ...line, send, words }
}

/** As long and as scattered as a browser's, since the store indexes them. */
function commandId() {
  const half = () => (2 ** 32 + Math.floor(Math.random() * 2 ** 32)).toString(16).slice(1)
  return half() + half()
}
