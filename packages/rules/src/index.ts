export * from './engine'
export { MAIN_SYSTEM, SYSTEM_IDS, systemNamed } from './systems'
