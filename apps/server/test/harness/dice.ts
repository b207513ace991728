import { seededDraw } from '../../../../packages/rules/test/chance'

/** Dice that show the faces that a test has loaded them with, and after those, seeded ones. */
export function loadedDice() {
  const [loaded, otherwise] = [[], seededDraw(1)]
  return { draw: (sides) => loaded.shift() ?? otherwise(sides), load: (...faces) => void loaded.push(...faces) }
}
