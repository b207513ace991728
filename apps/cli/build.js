import { readFileSync, rmSync } from 'node:fs'
import { build } from 'esbuild'

const root = JSON.parse(readFileSync('../../package.json', 'utf8'))
const outdir = '../../dist/cli'

rmSync(outdir, { recursive: true, force: true })
await build({
  entryPoints: {
    main: 'src/main.ts',
    jobs: '../server/src/jobs/main.ts',
    'sqlite-worker': '../server/src/store/sqlite-worker.ts',
  },
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // The workspaces are private, so they are bundled. Everything else is installed with the package.
  external: Object.keys(root.dependencies),
  logLevel: 'warning',
})
