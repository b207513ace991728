import { turbo } from './run.js'

turbo('types')
