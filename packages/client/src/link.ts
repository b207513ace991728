import {
  type Ack,
  type ClientMessages,
  type Command,
  type Credentials,
  LIMITS,
  type Passage,
  PROTOCOL_VERSION,
  type Refusal,
  type ServerMessages,
  type Snapshot,
  type TableView,
  type Update,
} from '@holmgang/protocol'
import { io, type Manager, type Socket } from 'socket.io-client'
import { Outbox } from './outbox'
import { advanced, readerFor } from './replica'

export interface LinkState {
  readonly status: 'connecting' | 'live' | 'offline' | 'refused'
  readonly refusal?: Refusal | undefined
  readonly view?: TableView | undefined
  readonly story: readonly Passage[]
  /** The latest passage that came as it happened, and not in a snapshot. Only such a one is acted out. */
  readonly fresh?: Passage | undefined
  readonly unacknowledged: readonly Command[]
  /** How far this device's clock is ahead of the server's, in ms. */
  readonly skew?: number
}

export interface LinkOptions {
  /** The address of the app's home page. */
  readonly url: string
  readonly credentials: Credentials
  onChange(state: LinkState): void
  /** How long an answer may take before the connection is taken for dead, in ms. */
  readonly patience?: number
  /** The first wait before connecting again, in ms. */
  readonly retryDelay?: number
  /** Of an earlier link whose commands are sent again through this one. They are refused if the table has another. */
  readonly epoch?: string | undefined
}

const TRANSPORTS = ['websocket', 'polling']

const RESTORED: Ack = { ok: false, refusal: { code: 'stale', message: 'the table has been restored from a backup' } }

/** One client's tie to a table. It keeps the view right and the commands safe while connections come and go. */
export class Link {
  state: LinkState = { status: 'connecting', story: [], unacknowledged: [] }
  readonly #options: LinkOptions & { patience: number; retryDelay: number }
  readonly #socket: Socket<ServerMessages, ClientMessages>
  readonly #outbox = new Outbox()
  #replica: Snapshot | undefined
  #read: ReturnType<typeof readerFor> | undefined
  #epoch: string | undefined
  #sending = false
  #closed = false
  #retry: ReturnType<typeof setTimeout> | undefined

  constructor(options: LinkOptions) {
    this.#options = { patience: 4000, retryDelay: 400, ...options }
    this.#epoch = options.epoch
    const { origin, pathname } = new URL(options.url)
    this.#socket = io(origin, {
      path: `${pathname}socket.io`,
      auth: { version: PROTOCOL_VERSION, shorthand: true, deltas: true, ...options.credentials },
      forceNew: true,
      transports: TRANSPORTS,
      tryAllTransports: true,
      timeout: this.#options.patience * 2,
      reconnectionDelay: this.#options.retryDelay,
      reconnectionDelayMax: this.#options.retryDelay * 6,
    })
    this.#socket.on('snapshot', (snapshot) => this.#takeSnapshot(snapshot))
    this.#socket.on('update', (update) => this.#takeUpdate(update))
    this.#socket.on('dismissed', (refusal) => this.#refused(refusal))
    this.#socket.on('connect_error', (error: Error & { data?: Refusal }) => this.#failed(error.data))
    this.#socket.on('disconnect', (reason) => {
      // socket.io holds back what is sent once a ping is overdue, and would send it ahead of the next snapshot.
      this.#socket.sendBuffer = []
      if (reason !== 'io client disconnect') this.#failed()
    })
    pollAfterSilence(this.#socket.io)
  }

  get epoch(): string | undefined {
    return this.#epoch
  }

  /**
   * Settles when the server has taken or refused the command, however many connections that takes.
   * With the id that it had before, a command that is sent again through another link still counts once.
   */
  send(command: Command, id?: string): Promise<Ack> {
    const { refusal } = this.state
    if (refusal) return Promise.resolve({ ok: false, refusal })
    // The server hangs up on a message that is too big, and it would then be resent for ever.
    if (new Blob([JSON.stringify(command)]).size > LIMITS.messageBytes - 100) {
      const message = `a message has at most ${LIMITS.messageBytes} bytes`
      return Promise.resolve({ ok: false, refusal: { code: 'invalid', message } })
    }
    const ack = this.#outbox.add(command, id)
    this.#change({})
    this.#flush()
    return ack
  }

  /** Checks the connection now. A phone that slept may hold a dead one that looks open. */
  probe(): void {
    if (this.#closed || this.state.status === 'refused') return
    if (this.#socket.connected) this.#sync()
    else this.#reconnect()
  }

  addresses(): Promise<readonly string[]> {
    return this.#socket.emitWithAck('addresses')
  }

  close(): void {
    this.#closed = true
    clearTimeout(this.#retry)
    this.#socket.off().disconnect()
  }

  #takeSnapshot(snapshot: Snapshot): void {
    if (this.#epoch && this.#epoch !== snapshot.epoch) this.#outbox.refuseAll(RESTORED)
    this.#epoch = snapshot.epoch
    this.#read = readerFor(snapshot)
    this.#replica = snapshot
    this.#change({
      status: 'live',
      view: snapshot.view,
      story: snapshot.story,
      fresh: undefined,
      skew: Date.now() - snapshot.now,
    })
    this.#flush()
  }

  #takeUpdate(sent: Update | string): void {
    const update = this.#read?.(sent)
    const replica = update && this.#replica && advanced(this.#replica, update)
    if (!update || !replica) {
      this.#sync()
      return
    }
    this.#replica = replica
    const fresh = update.passage ?? (replica.story.length > 0 ? this.state.fresh : undefined)
    this.#change({ view: replica.view, story: replica.story, fresh })
  }

  #sync(): void {
    this.#awaiting().emit('sync', this.#replica?.n ?? -1, this.#unlessLost())
  }

  #flush(): void {
    const envelope = this.#outbox.next
    // socket.io would queue what is sent offline, and then send it before the new snapshot has come.
    if (!envelope || this.#sending || this.state.status !== 'live') return
    this.#sending = true
    const acknowledge = (ack: Ack) => {
      this.#sending = false
      this.#outbox.acknowledge(envelope, ack)
      this.#change({})
      this.#flush()
    }
    this.#awaiting().emit('command', envelope, this.#unlessLost(acknowledge))
  }

  #awaiting() {
    return this.#socket.timeout(this.#options.patience)
  }

  /** No answer on a connection that still looks open means that it is dead. */
  #unlessLost(answered?: (ack: Ack) => void) {
    const connection = this.#socket.id
    return (error: Error | null, ack: Ack) => {
      if (!error) answered?.(ack)
      else if (this.#socket.connected && this.#socket.id === connection) this.#reconnect()
    }
  }

  #reconnect(): void {
    this.#lost()
    this.#socket.disconnect().connect()
  }

  #failed(refusal?: Refusal): void {
    if (this.state.status === 'refused') return
    if (refusal && refusal.code !== 'server-fault') {
      this.#refused(refusal)
      return
    }
    this.#lost()
    // socket.io retries by itself only when the network failed, not when the server said goodbye.
    if (!this.#socket.active) this.#retry = setTimeout(() => this.#socket.connect(), this.#options.retryDelay)
  }

  #lost(): void {
    clearTimeout(this.#retry)
    this.#sending = false
    this.#replica = undefined
    this.#change({ status: 'offline' })
  }

  #refused(refusal: Refusal): void {
    this.#outbox.refuseAll({ ok: false, refusal })
    this.#change({ status: 'refused', refusal, view: undefined, story: [] })
  }

  #change(change: Partial<LinkState>): void {
    this.state = { ...this.state, ...change, unacknowledged: this.#outbox.commands }
    this.#options.onChange(this.state)
  }
}

/**
 * socket.io falls back to polling when a WebSocket is refused, but not when it gets no answer.
 * The change lasts for one try, since polling fails among several servers that have no sticky routing.
 */
function pollAfterSilence(manager: Manager): void {
  const { opts } = manager
  manager.on('open', () => (opts.transports = TRANSPORTS))
  manager.on('error', ({ message }) => {
    // The timeout is a plain Error, with no code and no event of its own.
    opts.transports = message === 'timeout' && opts.transports === TRANSPORTS ? TRANSPORTS.toReversed() : TRANSPORTS
  })
}
