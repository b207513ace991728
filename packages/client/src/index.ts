export { makeKey } from './key'
export { Link, type LinkOptions, type LinkState } from './link'
