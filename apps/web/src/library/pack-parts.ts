import type { PackParts } from '@holmgang/files/pack/write'
import type { Gear } from '@holmgang/rules'
import { inOrder } from '../table/roster'
import { useGm } from '../table/store'
import { gearOf } from './stock'

export const PARTS = ['gear', 'encounters', 'fighters', 'presets'] as const
export type Part = (typeof PARTS)[number]

/** All that the table has under one system's rules. */
export function useOwnParts(system: string): PackParts {
  const { gear, library, encounters, presets = [] } = useGm()
  const isOurs = (thing: { system: string }) => thing.system === system
  return {
    gear: gearOf(gear, system),
    fighters: inOrder(library).filter(isOurs),
    encounters: encounters.filter(isOurs),
    presets: presets.filter(isOurs),
  }
}

/** A weapon and an ability may share a name. */
export const gearKey = ({ kind, name }: Gear) => `${kind} ${name}`
