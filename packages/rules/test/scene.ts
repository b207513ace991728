import { playScene, readScene } from '@holmgang/files'

/** Plays a scene, and gives its refusal or what came of it. */
export function attempt(file) {
  const scene = readScene(new TextEncoder().encode(JSON.stringify(file)))
  const played = scene.ok ? playScene(scene.value) : scene
  if (!played.ok) return { refusal: played.refusal.message }
  const { events, report, fight } = played.value
  const { cast } = scene.value
  return {
    ...report.fighters,
    fight,
    events,
    /** Such as `['Arve: card, weapon']`. */
    waiting: report.waiting.map(({ fighter, fields }) => `${fighter}: ${fields.join(', ')}`),
    /** The events of one type, with names in place of ids. */
    all: (type) =>
      JSON.parse(JSON.stringify(events).replace(/"f\d+"/g, (id) => `"${cast.nameOf(id.slice(1, -1))}"`)).filter(
        (event) => event.type === type,
      ),
  }
}

export function play(file) {
  const result = attempt(file)
  if (result.refusal) throw new Error(result.refusal)
  return result
}
