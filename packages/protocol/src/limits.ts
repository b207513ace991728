export const LIMITS = {
  library: 2000,
  fight: 200,
  seats: 50,
  spectators: 1000,
  /** Who fight at a club night. As many as there are seats may be there to predict. */
  entrants: { fewest: 3, most: 32 },
  lives: 3,
  encounters: 200,
  gear: 200,
  presets: 50,
  /** That can pass at once. */
  days: 3650,
  /** An aftermath lists this many of the latest healings and gifts. */
  errandsKept: 30,
  noteLength: 10_000,
  requestLength: 500,
  rosterBytes: 5_000_000,
  /** Of one that comes over HTTP. Sheets take more room as JSON than as a roster's cells. */
  commandBytes: 20_000_000,
  archiveBytes: 100_000_000,
  /** With room for one last large command, so that whatever a table holds fits in an archive. */
  storedBytes: 70_000_000,
  /** What phones with no seat may add to a table, until the GM starts a fight or shuts someone out. */
  guestBytes: 500_000,
  /** No table that is within its storage holds more, so an archive with more is refused unread. */
  passages: 250_000,
  fights: 50_000,
  /** Large request bodies that are on their way in or waiting to be read, in all. One address has room for an archive. */
  uploadBytes: 150_000_000,
  uploadsPerAddress: 4,
  /** An upload that sends nothing for this long is dropped. */
  stalledSeconds: 15,
  /** Enough for a hall of spectators behind one router. */
  connectionsPerAddress: 2000,
  /** Beats in a row with no word from a person. After these the fight waits. */
  unattendedBeats: 200,
  /** The longest that a screen takes to act out a round. A card timer starts this long after its prompt. */
  showMs: 4000,
  /** How long one who has gone is waited for, once the other has claimed the match. */
  claimSeconds: 30,
  messageBytes: 64_000,
  commandsPerSecond: 20,
  commandBurst: 100,
  /** How many of a fight's latest passages a snapshot carries. */
  storyTail: 120,
  /** A longer fight is replayed in parts of this many passages. */
  replaySteps: 5000,
  /** A list gives this many fights at a time, and names this many on each side. */
  fightsListed: 50,
  namesListed: 4,
} as const
