-- A program's token is a session with a name, whose `began_as` is 'program ' and its id.
ALTER TABLE sessions ADD COLUMN name TEXT;

-- Finished games, the moves in them, and calls.
ALTER TABLE days ADD COLUMN games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE days ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE days ADD COLUMN calls INTEGER NOT NULL DEFAULT 0;
INSERT INTO days (day, room_rows, database_rows, games, moves)
  SELECT (data ->> '$.finished_at') / 86400000, 0, 0, count(*), total(json_array_length(data, '$.record.moves'))
  FROM games WHERE data ->> '$.finished_at' > (unixepoch() - 30 * 86400) * 1000 GROUP BY 1
  ON CONFLICT DO UPDATE SET games = excluded.games, moves = excluded.moves;

-- The error log, added up by day.
CREATE TABLE failures (
  day INTEGER NOT NULL,
  event TEXT NOT NULL,
  cause TEXT NOT NULL,
  times INTEGER NOT NULL,
  last_at INTEGER NOT NULL,
  PRIMARY KEY (day, event, cause)
) WITHOUT ROWID;
