const COMMIT_ROW = 'seq, command, made_at AS "madeAt", story, events'

/**
 * The statements that both databases take as they are. Parameters are numbered, and each is used once and in order.
 * Those that read a whole table must work on every older format too, for the backup that comes before a migration.
 */
export const SQL = {
  table: 'SELECT epoch, made_at AS "madeAt" FROM tables WHERE id = $1',
  addTable: 'INSERT INTO tables (id, epoch, made_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING',
  /** The first takes the rest along, unless damage has lost that row. */
  removals: ['tables WHERE id', 'states WHERE table_id', 'codes WHERE table_id', 'commits WHERE table_id'].map(
    (rows) => `DELETE FROM ${rows} = $1`,
  ),
  /** It finds a table that has lost either row. */
  ids: 'SELECT id FROM tables UNION SELECT table_id FROM states ORDER BY id',
  list: `SELECT id, made_at AS "madeAt",
           coalesce((SELECT made_at FROM commits WHERE table_id = id ORDER BY seq DESC LIMIT 1), made_at) AS "changedAt"
         FROM tables ORDER BY made_at, id`,
  /** The ids follow. */
  headsOf:
    'SELECT id, epoch, coalesce((SELECT max(seq) FROM commits WHERE table_id = id), 0) AS seq FROM tables WHERE id',

  addStates: 'INSERT INTO states (table_id, seq, bytes, state, first_state) VALUES ($1, $2, $3, $4, $5)',
  firstState: 'SELECT first_state AS "firstState" FROM states WHERE table_id = $1',
  checkpoint: 'SELECT seq, bytes, state FROM states WHERE table_id = $1',
  saveCheckpoint: 'UPDATE states SET seq = $1, bytes = $2, state = $3 WHERE table_id = $4',

  addCode: 'INSERT INTO codes (code, table_id) VALUES ($1, $2) ON CONFLICT DO NOTHING',
  codes: 'SELECT code FROM codes WHERE table_id = $1 ORDER BY code',
  withCode: 'SELECT table_id AS id FROM codes WHERE code = $1',

  after: `SELECT ${COMMIT_ROW} FROM commits WHERE table_id = $1 AND seq > $2 ORDER BY seq`,
  command: 'SELECT 1 FROM commits WHERE table_id = $1 AND command = $2',
  story: `SELECT ${COMMIT_ROW} FROM commits WHERE table_id = $1 AND story = $2 AND seq < $3 ORDER BY seq DESC LIMIT $4`,
  storyAfter: `SELECT ${COMMIT_ROW} FROM commits WHERE table_id = $1 AND story = $2 AND seq > $3 ORDER BY seq LIMIT $4`,
} as const
