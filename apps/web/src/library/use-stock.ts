import { use } from 'react'
import { whenReachable } from '../browser/reachable'
import { useScreens } from '../contract/screens'
import type { Stock } from '../contract/stock'

/** React waits for a promise only if it is handed the same one again. */
const loading = new WeakMap<object, Promise<Stock>>()

/** Suspends until the present system's rules have been fetched. */
export function useStock(): Stock {
  const { loadStock } = useScreens()
  const stock = loading.get(loadStock) ?? whenReachable().then(loadStock)
  loading.set(loadStock, stock)
  return use(stock)
}
