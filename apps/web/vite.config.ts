import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { phoneBudget } from './build/phone-budget.ts'

export default defineConfig({
  // Every address is relative to the page's <base>, so one build works under any path.
  base: './',
  plugins: [react(), phoneBudget(150_000)],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
})
