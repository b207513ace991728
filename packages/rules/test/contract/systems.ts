import { SYSTEM_IDS, systemNamed } from '../../src'
import { playing } from '../random-play'
import { chanceFor } from './any'

const owns = import.meta.glob('../*/contract.ts', { eager: true })
const words = import.meta.glob('../../src/*/telling/{english,swedish}.ts', { eager: true })

/**
 * Every registered system, as the contract suite takes it. A system's `contract.ts` lists its `publicNumbers`
 * and `publicWords`, and may bring a `chance` of its own that reaches further than its samples and schemas do.
 */
export const SYSTEMS = SYSTEM_IDS.map((id) => {
  const system = systemNamed(id)
  const { chance = chanceFor(system), publicNumbers, publicWords = [] } = owns[`../${id}/contract.ts`]
  const languages = ['english', 'swedish'].map((name) => words[`../../src/${id}/telling/${name}.ts`][name])
  return { id, system, chance, publicNumbers, publicWords, languages, forAllPlay: playing(chance) }
})
