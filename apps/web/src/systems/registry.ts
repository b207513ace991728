import type { SystemId } from '@holmgang/rules'
import { use } from 'react'
import type { SystemScreens } from './contract'

/** A browser fetches only the system that is played. */
const SYSTEMS: Readonly<Record<SystemId, () => Promise<{ default: unknown }>>> = {
  gard: () => import('./gard'),
}

export const MAIN_SYSTEM: SystemId = 'gard'

const loading = new Map<string, Promise<SystemScreens>>()

async function load(id: SystemId): Promise<SystemScreens> {
  // The server sends each system only its own scenes, events and sheets.
  const screens = (await SYSTEMS[id]()).default as SystemScreens
  await screens.loadWords()
  return screens
}

export function useSystem(id: string): SystemScreens {
  const screens = loading.get(id) ?? load(id as SystemId)
  loading.set(id, screens)
  return use(screens)
}
