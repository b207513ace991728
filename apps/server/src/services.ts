import type { Logger } from 'pino'
import type { Config } from './config'
import type { Rates } from './http/rates'
import type { Importer } from './jobs/importer'
import type { Capacity } from './store/capacity'
import type { Tables } from './table/tables'

/** What the HTTP routes and the sockets share. */
export interface Services {
  readonly config: Config
  readonly tables: Tables
  readonly capacity: Capacity
  readonly importer: Importer
  readonly rates: Rates
  readonly log: Logger
  /** Asked each time, since a laptop changes networks. */
  origins(): string[]
}
