-- How many of the ladder's characters the player has beaten.
ALTER TABLE players ADD COLUMN ladder INTEGER NOT NULL DEFAULT 0;
