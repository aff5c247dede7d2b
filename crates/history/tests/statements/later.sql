-- Rows for the tables that came after `released.sql`.
INSERT INTO former_ids SELECT 'f' || i, id, now FROM some;
INSERT INTO removed_names SELECT id, i FROM some;
INSERT OR IGNORE INTO tallies SELECT id, 0, 0, 0 FROM some;
INSERT INTO kept_texts SELECT 'k' || i, 'name', id, 'Room ' || i FROM some;
