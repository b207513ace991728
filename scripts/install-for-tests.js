// Gets the named programs, where they are missing and can be had.
import { PROGRAMS } from './programs.js'

for (const name of process.argv.slice(2)) {
  const { find, install, advice } = PROGRAMS[name]
  if (!find()) install()
  if (find()) continue
  console.error(`The tests need a program that could not be installed. ${advice}`)
  process.exit(1)
}
