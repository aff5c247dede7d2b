-- A kept room's name and forfeit. They are apart from its settings so that each goes with the
-- account of the host who wrote it.
CREATE TABLE kept_texts (
  room TEXT NOT NULL REFERENCES kept_rooms (invite) ON DELETE CASCADE,
  -- `name` or `forfeit`.
  setting TEXT NOT NULL,
  player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  text TEXT NOT NULL,
  PRIMARY KEY (room, setting)
) WITHOUT ROWID;
CREATE INDEX kept_texts_by_player ON kept_texts (player_id);
