// The schemas have an entry of their own, which keeps the validator out of the phone's download.
export { CODE_LENGTH, CODE_LETTERS, tidyCode } from './code'
export { LIMITS } from './limits'
export * from './messages'
export { diff, type Patch, patched } from './patch'
export type { Command, Credentials, Envelope, NewTable } from './schemas'
export type * from './view'
