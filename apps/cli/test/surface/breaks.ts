/** A line's names, lists and keys, such as `sheet`, `weapons?`, `[..8]` and `name`, and last what it takes. */
function partsOf(line) {
  const [path, takes] = line.split(/: (.*)/)
  return [...path.match(/\[.*?\]|\{.*?\}|[^.[{]+/g), ...(takes ? [takes] : [])]
}

const bare = (part) => part.replace(/^[[{]|[\]}]$/g, '')

function boundsOf(part) {
  const [, type, least, most] = bare(part).match(/^(.*?) ?(?:(-?\d*)\.\.(\d*))?$/)
  return { type, least: least ? Number(least) : -Infinity, most: most ? Number(most) : Infinity }
}

function isAsWide(was, now = '') {
  if (now === was || now.replace('?', '') === was) return true
  const [options, before, after] = [bare(now).split('|'), boundsOf(was), boundsOf(now)]
  const hasEveryOption = bare(was)
    .split('|')
    .every((option) => options.includes(option))
  return hasEveryOption || (before.type === after.type && after.least <= before.least && after.most >= before.most)
}

/** The pinned lines that are gone, or that take less than they did. */
export function narrowed(pinned, lines) {
  const [same, offered] = [new Set(lines), lines.map(partsOf)]
  const isOffered = (was) => offered.some((now) => was.every((part, at) => isAsWide(part, now[at])))
  return pinned.filter((line) => !same.has(line) && !isOffered(partsOf(line)))
}

/** The lines of schemas that need a field which could not be given before. */
export function newlyRequired(pinned, lines) {
  const namesOf = (line) => partsOf(line.split(': ')[0]).filter((part) => part === bare(part))
  const pathsOf = (names) => names.map((_, at) => `${names.slice(0, at + 1)}`.replaceAll('?', ''))
  const known = new Set(pinned.map(namesOf).flatMap(pathsOf))
  return lines.filter((line) => {
    const names = namesOf(line)
    const firstNew = pathsOf(names).findIndex((path) => !known.has(path))
    return firstNew > 0 && !/[?<]/.test(names[firstNew])
  })
}
