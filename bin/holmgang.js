#!/usr/bin/env node
import { existsSync } from 'node:fs'

const main = new URL('../dist/cli/main.js', import.meta.url)

if (existsSync(main)) {
  await import(main)
} else {
  console.error('holmgang: this checkout is not built yet. Run "npm install" in it first.')
  process.exitCode = 1
}
