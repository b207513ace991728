import { makeKey } from '@holmgang/client'
import { PROTOCOL_VERSION } from '@holmgang/protocol'
import { io } from 'socket.io-client'
import { onTestFinished } from 'vitest'

/** A bare socket, for a test that must misbehave or see each message. It never connects again. */
export async function openWire(server, credentials, options = {}) {
  const socket = io(server.origin, {
    auth: { version: PROTOCOL_VERSION, ...credentials },
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    ...options,
  })
  onTestFinished(() => void socket.disconnect())

  const wire = {
    socket,
    /** Every message and ack, in the order that they came. */
    heard: [],
    closed: new Promise((resolve) => socket.once('disconnect', resolve)),
    async ask(name, ...parts) {
      const ack = await socket.emitWithAck(name, ...parts)
      wire.heard.push(['ack', ack])
      return ack
    },
    send: (command, id = makeKey(8)) => wire.ask('command', { id, command }),
  }
  socket.onAny((...message) => wire.heard.push(message))

  const greeting = await new Promise((resolve) => {
    socket.once('snapshot', (snapshot) => resolve({ snapshot }))
    socket.once('dismissed', (refusal) => resolve({ refusal }))
    socket.once('disconnect', () => resolve({ refusal: { code: 'closed' } }))
    socket.once('connect_error', (error) => resolve({ refusal: error.data ?? { code: 'no-connection' } }))
  })
  return Object.assign(wire, greeting)
}
