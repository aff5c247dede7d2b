-- A site as release 0.1.1 would hold it. `n` counts from 1 to the number of games, and `site` has
-- the time and the numbers of players and of most other rows.

-- Every other one is a guest. A tenth have not come for two months, and stay only for a ban, a
-- token or a report. Another tenth are stand-ins, half of them kept for a ban.
INSERT INTO players
    (id, nickname, spelling_key, shape_key, guest, created_at, seen_at, banned_until, stands_for)
  SELECT printf('p%06d', i), 'seed' || i, 'seed' || i, 'seed' || i, i % 2 = 0,
    iif(i % 20 = 9, 1, now), iif(i % 10 = 0, now - 60 * 86400, now - i),
    iif(i % 30 = 0 OR i % 20 = 9, 9e9, 0), iif(i % 10 = 9, i, NULL)
  FROM n, site WHERE i <= players;
INSERT INTO sessions (token_hash, player_id, created_at, expires_at)
  SELECT i, printf('p%06d', i), now, now + 20 * 86400 FROM n, site
  WHERE i <= players AND (i % 10 = 2 OR i % 30 = 10);
INSERT INTO reports (reporter_id, accused_id, accused_in_room, reason, note, closed, created_at)
  SELECT printf('p%06d', i - 5), printf('p%06d', i), 0, 'chat', '', i > 1000, now FROM n, site
  WHERE i <= players AND (i % 10 = 6 OR i % 30 = 20);
INSERT INTO report_chat SELECT id, accused_id, '[]' FROM reports;

-- Players 2 and 3 have played in one game of every 100 and of every 67.
INSERT INTO games SELECT printf('g%06d', i), 1, '', '' FROM n;
INSERT INTO game_players
  SELECT printf('g%06d', i), value, printf('p%06d', CASE
      WHEN value = 0 AND i % 100 = 0 THEN 2
      WHEN value = 1 AND i % 200 IN (1, 2, 3) THEN 3
      ELSE 4 + (2 * i + value) / 8 % (players - 4) END),
    'seed', value, (now - 2 * 86400 - i) * 1000
  FROM n CROSS JOIN site CROSS JOIN json_each('[0, 1]');

CREATE TEMP VIEW some AS SELECT i, printf('p%06d', i + 3) AS id, now FROM n, site WHERE i <= others;
-- The best of them are newcomers, or have stopped playing.
INSERT INTO ratings SELECT id, 1e4 - i / 10.0, 50, 0.06, iif(i < others / 4, 1, 9), 1,
  iif(i BETWEEN others / 4 AND others / 2, 1, some.now) FROM some, site;
INSERT INTO rating_changes SELECT printf('g%06d', i), id, 1, 1500, 1500 FROM some;
INSERT INTO identities SELECT 'github', id, id, NULL, NULL FROM some;
INSERT INTO sign_ins SELECT i, '', '', '', now FROM some;
INSERT INTO pictures SELECT i, id, '', '' FROM some;
INSERT INTO blocks SELECT id, printf('p%06d', i + 4), now FROM some;
INSERT INTO walkouts SELECT id, i, now FROM some;
INSERT INTO kept_rooms SELECT 'k' || i, 's' || i, id, '', 1, '', 0, now FROM some;
INSERT INTO kept_members (room, player_id, evening) SELECT 'k' || i, id, 0 FROM some;
INSERT INTO kept_bars SELECT 'k' || i, printf('p%06d', i + 4) FROM some;
INSERT INTO open_rooms SELECT printf('%06d', i), i, now - 1, i FROM some;
INSERT INTO seats SELECT printf('%06d', i), id, 1 FROM some;
INSERT INTO rate_limits SELECT i, 1, now + 86400 FROM some;
INSERT INTO untold SELECT hex(randomblob(4)) || i, 1, 1 FROM some;
INSERT INTO failures SELECT now / 86400, 'event', i, 1, now - i FROM some;
INSERT INTO days (day, room_rows, database_rows) SELECT now / 86400 - i, 0, 0 FROM some;
