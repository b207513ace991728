/** The autopilot's styles. */
export const STYLES = ['steady', 'fierce', 'wary', 'random'] as const
export type Style = (typeof STYLES)[number]
