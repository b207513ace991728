/** Bad input. It is shown as it is on standard error, with no stack, and the command exits with 1. */
export class Failure extends Error {}

export function complain(message: string): void {
  console.error(`holmgang: ${message}`)
  process.exitCode = 1
}
