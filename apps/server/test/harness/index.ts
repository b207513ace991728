// A test starts with `await openTable()`. All that the harness opens is closed when the test ends.
export { anyAnswer, pick, seededDraw } from '../../../../packages/rules/test/chance'
export { built, inProcess } from './launch'
export { openServer, tempFolder } from './server'
export { ARVE, ERIK, openTable, sheet } from './table'
