export const RANGES = {
  hitPoints: [1, 9999],
  wounds: [0, 10_009],
  armourClass: [-20, 200],
  bonus: [-50, 200],
  initiative: [-100, 300],
  threat: [2, 20],
  multiplier: [1, 6],
  level: [0, 200],
} as const

export const MOST_ATTACKS = 12

export function isWithin(range: keyof typeof RANGES, value: number): boolean {
  const [least, most] = RANGES[range]
  return value >= least && value <= most
}
