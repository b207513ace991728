import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'
import { phoneBudget } from './build/phone-budget.ts'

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
    reportCompressedSize: false,
  },
})
