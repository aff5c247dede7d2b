-- Rows for the tables that came after `released.sql`.
INSERT INTO former_ids SELECT 'f' || i, id, now FROM some;
INSERT INTO removed_names SELECT id, i FROM some;
INSERT OR IGNORE INTO tallies SELECT id, 0, 0, 0 FROM some;
INSERT INTO kept_texts SELECT 'k' || i, 'name', id, 'Room ' || i FROM some;
INSERT INTO tournaments SELECT 't' || i, id, 'Night ' || i, 1, i, 1, x'' FROM some;
INSERT INTO tournament_players SELECT 't' || i, 1, id, i FROM some;
INSERT INTO daily SELECT id, '{"1":{"right":31}}' FROM some;
