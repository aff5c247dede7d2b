-- The days of the daily five that count for a player. With no rowid and no index, a change is one row.
CREATE TABLE daily (
  player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
  -- A JSON object of `protocol::daily::DayPlayed`, by the day's number.
  days TEXT NOT NULL
) WITHOUT ROWID;
