-- The player's mistakes in this game, as JSON with a `version`. It is null until their profile has
-- asked for it, and '' for a game that has no study, such as one that is no duel.
ALTER TABLE game_players ADD COLUMN study TEXT;
