import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'
import { phoneBudget } from './build/phone-budget.ts'

/** With all that they import, these are what a phone plays with in any system. */
const EVERY_PHONES =
  /web\/src\/(pages\/play\/seat|table\/(connection|turn|status-line|choices|hand|follow|phone)|figures\/(actor|arena)|stage\/(spread|passages)|story\/latest-panel|odds\/load|rules\/rules|ui\/(standing|meter|kept-focus))\.(tsx?|css)$/

export default defineConfig({
  // Every address is relative to the page's <base>, so one build works under any path.
  base: './',
  plugins: [
    react(),
    phoneBudget(150_000),
    // Fonts are compressed already, and the server writes the base path into the page.
    compression({ include: /\.(js|css|svg)$/, algorithms: ['brotliCompress', 'gzip'] }),
  ],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          // Left to itself, the bundler cuts what every phone needs into some thirty scraps, which compress badly.
          groups: [
            { name: 'main', tags: ['$initial'], priority: 3 },
            { name: 'phone', test: EVERY_PHONES, priority: 2 },
            { name: 'engine', test: /rules\/src\/engine\/(settings|side)\.ts$/, priority: 1 },
            { name: 'gard', test: /systems\/gard\/index\.ts$/ },
          ],
        },
      },
    },
  },
})
