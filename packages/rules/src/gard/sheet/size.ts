/** G32, G33. Against a `huge` beast, distance does not matter. */
export const SIZES = ['man', 'giant', 'longReach', 'huge'] as const
export type Size = (typeof SIZES)[number]
