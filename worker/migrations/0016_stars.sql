-- The second and third stars of the ladder, with a bit for each character, from the lowest.
-- The first star is `ladder`, as before.
ALTER TABLE players ADD COLUMN tv_stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN holdem_stars INTEGER NOT NULL DEFAULT 0;
