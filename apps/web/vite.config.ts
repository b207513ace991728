import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'
import { phoneBudget } from './build/phone-budget.ts'

/** Each is one file, with all that it imports and that no earlier one has. Left to itself, the bundler makes dozens, and a slow link pays for each. */
const CHUNKS = {
  phone:
    /src\/(melee\/(phone|total)|phone\/hand|rules\/rules|odds\/load|ui\/(extra|forms\/(form|text-field))|browser\/clipboard|stage\/(empty|passages)|engine\/(settings|side))\.tsx?$/,
  // On its own, or it would bring the match's picker to every form that has a tick.
  tick: /icons\/check\.m?js$/,
  gard: /systems\/gard\/index\.ts$/,
  figures: /figures\/(arena|portrait|still)\.tsx$/,
  match: /src\/match\/(fields|page|picker)\.tsx$/,
  stage: /src\/(stage\/(spread|use-stage)|figures\/actor)\.tsx?$/,
}

const groups = [
  { name: 'main', tags: ['$initial' as const] },
  ...Object.entries(CHUNKS).map(([name, test]) => ({ name, test })),
]

export default defineConfig({
  // Every address is relative to the page's <base>, so one build works under any path.
  base: './',
  plugins: [
    react(),
    phoneBudget(175_000),
    // Fonts are compressed already, and the server writes the base path into the page.
    compression({ include: /\.(js|css|svg)$/, algorithms: ['brotliCompress', 'gzip'] }),
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    // The largest is the decoder of text files, which is fetched only for an import.
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
})
