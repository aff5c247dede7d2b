-- A finished tournament's page. One that is running is a row of `open_rooms`, whose code is 't' and
-- its id.
CREATE TABLE tournaments (
  id TEXT PRIMARY KEY,
  organiser_id TEXT REFERENCES players (id) ON DELETE SET NULL,
  -- The organiser's words, so it is emptied when their account is deleted or banned.
  name TEXT NOT NULL,
  players INTEGER NOT NULL,
  finished_ms INTEGER NOT NULL,
  -- The version of `packed_data`.
  format INTEGER NOT NULL,
  -- The page as JSON under zlib, without its name, and with each player's place for their id.
  packed_data BLOB NOT NULL
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);

-- Who came where. Deleting a player takes their name out of every tournament.
CREATE TABLE tournament_players (
  tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  place INTEGER NOT NULL,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  finished_ms INTEGER NOT NULL,
  PRIMARY KEY (tournament_id, place)
) WITHOUT ROWID;
CREATE INDEX tournaments_by_player ON tournament_players (player_id, finished_ms);
