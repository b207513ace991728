import { MAIN_SYSTEM } from '@holmgang/rules'
import { Command, Option } from 'commander'
import { version } from '../../../package.json'
import { complain, Failure } from './failure'
import { playCommand } from './play'
import { rollCommand } from './roll'
import { rosterCommand } from './roster'
import { simulateCommand } from './simulate/command'

const collect = (value: string, earlier: readonly string[] = []) => [...earlier, value]

const program = new Command('holmgang').description('A browser tabletop for live role-playing duels').version(version)

program
  .command('serve', { isDefault: true })
  .description('run the server, and print its addresses with a QR code')
  .allowExcessArguments()
  .action(async (_, { args: [stray] }: Command) => {
    if (stray) throw new Failure(`there is no command "${stray}"; see holmgang --help`)
    // The server's libraries take longer to load than a roll takes to make.
    const { serveCommand } = await import('./serve')
    await serveCommand()
  })

program
  .command('roll')
  .description('roll dice, or total the faces that you rolled')
  .argument('<expression...>', 'such as 2d6+1, d8p or "1T10 (ÖP 9-10)"')
  .option('--faces <faces>', 'the faces, die by die, such as 8,8,6')
  .option('--json', 'print JSON')
  // An expression may start with a minus.
  .allowUnknownOption()
  .action(rollCommand)

program
  .command('play')
  .description('play scene files and tell each fight; exits with 1 where "expect" is not met')
  .argument('<scene...>', 'scene files')
  .option('--json', 'print one line of JSON for each file')
  .action(playCommand)

program
  .command('roster')
  .description('show the fighters that a CSV, TSV, xlsx or JSON file holds')
  .argument('<file>', 'a roster file')
  .option('--system <id>', 'the rule system of its sheets', MAIN_SYSTEM)
  .option('--json', 'print an array of sheets')
  .action(rosterCommand)

program
  .command('simulate')
  .description('play a scene many times on autopilot, and give each side its chance')
  .argument('<scene>', 'a scene file')
  .option('--fights <n>', 'how many (default: 1000, or 100 for each pair of weapons)')
  .option('--seed <s>', 'a whole number; the same seed gives the same result')
  .option('--pilot <name=style>', 'a style for one fighter, or for * (all); may be repeated', collect)
  .option('--after-steps', 'go on from where the steps of the scene leave the fight')
  .addOption(new Option('--weapons', 'set weapon against weapon, under its settings').conflicts('afterSteps'))
  .option('--json', 'print JSON')
  .action(simulateCommand)

const host = () => import('./host')

program
  .command('backup')
  .description('write every table to one file, also while people play')
  .argument('<file>', 'the backup to write')
  .action(async (file) => (await host()).backupCommand(file))

program
  .command('restore')
  .description('put back the tables that a backup holds, and leave all others')
  .argument('<file>', 'a file that "holmgang backup" wrote')
  .option('--table <table>', 'only the one with this id or code')
  .action(async (file, options) => (await host()).restoreCommand(file, options))

program
  .command('check')
  .description('read every table through, name what is damaged and say how to recover; exits with 1 if any is')
  .option('--repair', 'keep all that can be read, and drop the rest')
  .action(async (options) => (await host()).checkCommand(options))

program
  .command('tables')
  .description('list the tables: id, code, last change in UTC, size and name')
  .option('--json', 'print an array')
  .addOption(
    new Option('--gm-link <table>', 'print a new GM link for an id or a code, and revoke the old').conflicts([
      'json',
      'delete',
    ]),
  )
  .addOption(new Option('--delete <table>', 'delete a table for good').conflicts('json'))
  .action(async (options) => (await host()).tablesCommand(options))

// A reader such as `head` may leave before all is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof Failure)) throw error
  complain(error.message)
}
