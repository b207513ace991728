import type { Language } from '@holmgang/rules/engine'
import { type ReactNode, use } from 'react'
import type { SystemScreens } from '../contract/screens'
import { CurrentSystem } from '../contract/screens'
import { language } from '../words/language'

interface Entry {
  readonly title: Readonly<Record<Language, string>> | string
  /** The preset that its sample duel is played on from the home page. */
  readonly sampleTerms?: string
  load(): Promise<{ default: unknown }>
}

/** A browser fetches only the system that is played. The first is the main one. */
const SYSTEMS: Readonly<Record<string, Entry>> = {
  gard: { title: 'Gard', sampleTerms: 'firstBlood', load: () => import('./gard') },
  veus: { title: 'VEUS', load: () => import('./veus') },
  'fantastic-defence': {
    title: { en: 'Fantastic defence', sv: 'Fantastiskt försvar' },
    load: () => import('./fantastic-defence'),
  },
  hackmaster: { title: 'HackMaster', load: () => import('./hackmaster') },
  got: { title: 'GoT-RPG', load: () => import('./got') },
}

export const SYSTEM_IDS = Object.keys(SYSTEMS) as [string, ...string[]]

/** Challenges and matches against the computer are played in this one. */
export const [MAIN_SYSTEM] = SYSTEM_IDS

export const sampleTermsOf = (id: string) => SYSTEMS[id]?.sampleTerms

export function systemTitle(id: string): string {
  const title = SYSTEMS[id]?.title ?? id
  return typeof title === 'string' ? title : title[language]
}

const loading = new Map<string, Promise<SystemScreens>>()

async function load(id: string): Promise<SystemScreens> {
  const entry = SYSTEMS[id]
  if (!entry) throw new Error(`No rule system "${id}"`)
  // The server sends each system only its own scenes, events and sheets.
  const screens = (await entry.load()).default as SystemScreens
  await screens.loadWords()
  return screens
}

export function fetchSystem(id: string): Promise<SystemScreens> {
  const screens = loading.get(id) ?? load(id)
  loading.set(id, screens)
  return screens
}

/** Starts on a system and its duellists at once. A failure is told when they are needed. */
export function prefetchMatches(id: string): void {
  const matches = SYSTEMS[id]?.load().then((system) => (system.default as SystemScreens).loadMatches?.())
  Promise.allSettled([fetchSystem(id), matches])
}

/** Fetches a system, and gives it to the screens inside. */
export function InSystem({ id, children }: { id: string; children: ReactNode }) {
  return <CurrentSystem value={use(fetchSystem(id))}>{children}</CurrentSystem>
}
