import { type ReactNode, use } from 'react'
import type { SystemScreens } from './contract'
import { CurrentSystem } from './current'

/** A browser fetches only the system that is played. */
const SYSTEMS: Readonly<Record<string, () => Promise<{ default: unknown }>>> = {
  gard: () => import('./gard'),
}

export const MAIN_SYSTEM = 'gard'

const loading = new Map<string, Promise<SystemScreens>>()

async function load(id: string): Promise<SystemScreens> {
  const fetchScreens = SYSTEMS[id]
  if (!fetchScreens) throw new Error(`No rule system "${id}"`)
  // The server sends each system only its own scenes, events and sheets.
  const screens = (await fetchScreens()).default as SystemScreens
  await screens.loadWords()
  return screens
}

export function fetchSystem(id: string): Promise<SystemScreens> {
  const screens = loading.get(id) ?? load(id)
  loading.set(id, screens)
  return screens
}

/** Fetches a system, and gives it to the screens inside. */
export function InSystem({ id, children }: { id: string; children: ReactNode }) {
  return <CurrentSystem value={use(fetchSystem(id))}>{children}</CurrentSystem>
}
