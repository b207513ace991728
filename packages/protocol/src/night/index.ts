export * from './course'
export { dealt, filled, pairIn, type Slot, slotsOf } from './knockout'
export * from './night'
