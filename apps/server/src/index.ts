export { readConfig } from './config'
export { type RunningServer, startServer } from './server'
export { StartError } from './start-error'
