import { gzipSync } from 'node:zlib'
import type { Plugin, Rolldown } from 'vite'

type Chunk = Rolldown.OutputChunk

const LANGUAGES = ['english', 'swedish']

/** Fails the build if a phone needs more gzipped JavaScript than this to play, in any system and language. */
export function phoneBudget(limit: number): Plugin {
  return {
    name: 'phone-budget',
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      const systems = chunks.flatMap(({ moduleIds }) =>
        moduleIds.flatMap((id) => /\/src\/systems\/([^/]+)\/index\.ts$/.exec(id)?.[1] ?? []),
      )
      if (systems.length === 0) this.error('No rule system was found to measure.')

      for (const system of systems) {
        for (const language of LANGUAGES) {
          const needed = loadedWith(chunks, [
            'main.tsx',
            `words/${language}.ts`,
            'pages/play/play.tsx',
            `systems/${system}/index.ts`,
            `systems/${system}/words/${language}.ts`,
          ])
          const size = needed.reduce((sum, { code }) => sum + gzipSync(code).length, 0)
          const report = `A phone needs ${size} of ${limit} bytes of gzipped JavaScript for ${system} in ${language}.`
          if (size > limit) this.error(report)
          this.info(report)
        }
      }
    },
  }
}

/** The chunks that hold these sources, and all that those import. */
function loadedWith(chunks: readonly Chunk[], sources: readonly string[]): Chunk[] {
  const loaded = new Set(sources.map((source) => holderOf(chunks, source)))
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk)
  }
  return [...loaded]
}

function holderOf(chunks: readonly Chunk[], source: string): Chunk {
  const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/web/src/${source}`)))
  if (!holder) throw new Error(`The phone's budget counts src/${source}, which is not in the build.`)
  return holder
}
