/** The styles that follow a rule of thumb, or none. */
export const PLAIN_STYLES = ['steady', 'fierce', 'wary', 'random'] as const

/** The computer's three strengths, the weakest first. */
export const STRENGTHS = ['novice', 'adept', 'master'] as const

/** The autopilot's styles. */
export const STYLES = [...PLAIN_STYLES, 'master', 'novice', 'adept'] as const
export type Style = (typeof STYLES)[number]
