import { createContext, use } from 'react'
import type { SystemScreens } from './contract'

export const CurrentSystem = createContext<SystemScreens | undefined>(undefined)

/** The screens of the system that is being played. */
export function useScreens(): SystemScreens {
  const screens = use(CurrentSystem)
  if (!screens) throw new Error('This screen belongs inside <InSystem>')
  return screens
}
