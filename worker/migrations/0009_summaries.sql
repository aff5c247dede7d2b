-- What a list shows of the game, without anyone's id or nickname. It follows from `data`, and is
-- worked out again whenever it is missing or cannot be read.
ALTER TABLE games ADD COLUMN summary TEXT;
CREATE INDEX games_to_summarise ON games (id) WHERE summary IS NULL;
