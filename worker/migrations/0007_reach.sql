-- `open_rooms` now says where each code leads. A room without an `object` was made by an earlier
-- release, in the object that its code names.
ALTER TABLE open_rooms ADD COLUMN object TEXT;
-- That release forgot a room here after a day, even while it was in use.
INSERT INTO open_rooms (code, client, created_at)
  SELECT DISTINCT code, '', unixepoch() FROM seats WHERE code NOT IN (SELECT code FROM open_rooms);

-- A row now stays for as long as the room does, since the room still has the player's name and chat.
ALTER TABLE seats ADD COLUMN here INTEGER NOT NULL DEFAULT 1;

-- Accounts that have changed, until every room of theirs has heard. A deleted one is among them.
CREATE TABLE untold (
  player_id TEXT PRIMARY KEY,
  changes INTEGER NOT NULL,
  changed_at INTEGER NOT NULL
) WITHOUT ROWID;

-- Set on a row that holds the reports and blocks against a deleted account: the hash of that
-- account's identity, or empty if it was a guest.
ALTER TABLE players ADD COLUMN stands_for TEXT;
CREATE INDEX stand_ins ON players (stands_for) WHERE stands_for IS NOT NULL;

-- Rated games that a player left before both had moved.
CREATE TABLE walkouts (
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  game_id TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;

-- About how many rows the site wrote on each day since 1970, in UTC.
CREATE TABLE days (
  day INTEGER PRIMARY KEY,
  room_rows INTEGER NOT NULL,
  database_rows INTEGER NOT NULL
);

-- A draw was stored as a win for everyone.
UPDATE game_players SET won = 0 WHERE won AND game_id IN (
  SELECT id FROM games WHERE json_array_length(data, '$.players') > 1
    AND json_array_length(data, '$.players') = json_array_length(data, '$.record.result.winners')
);
