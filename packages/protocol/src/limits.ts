export const LIMITS = {
  library: 2000,
  fight: 200,
  seats: 50,
  spectators: 1000,
  messageBytes: 64_000,
  commandsPerSecond: 20,
  commandBurst: 100,
  /** How many of a fight's latest passages a snapshot carries. */
  storyTail: 120,
} as const
