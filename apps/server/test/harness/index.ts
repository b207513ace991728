// A test starts with `await openTable()`. All that the harness opens is closed when the test ends.
export { anyAnswer, pick, seededDraw } from '../../../../packages/rules/test/chance'
export { openClockwork } from './clockwork'
export { loadedDice } from './dice'
export { eavesdrop, phoneNamed, restartInOrder } from './eavesdrop'
export { asked, atSwordsLength, eventsOf, fighterOf, latestStep, roundOf } from './fight'
export { built, inProcess } from './launch'
export { bearer, openServer, tempFolder } from './server'
export { ARCHER, ARVE, ENEMIES, ERIK, HEROES, openTable, sheet, TROLL } from './table'
