/** Random hex. `crypto.randomUUID` would do, but pages on plain HTTP do not have it. */
export function makeKey(bytes = 24): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes))
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
