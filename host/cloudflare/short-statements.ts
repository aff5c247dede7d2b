// D1 takes statements of up to 100 KB, but exports each row as one, and a row may hold 2 MB.

import type { DatabaseSync } from "node:sqlite";

/** A longer value is added in pieces of this many bytes, each of which is written as two digits. */
const PIECE_BYTES = 40_000;

/** The site's own tables, oldest first, so that each comes after those it refers to. */
export const TABLES = `SELECT name, sql FROM sqlite_master
  WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*' ORDER BY rowid`;

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Statements that build a copy of the database. */
export function* shortStatements(database: DatabaseSync): Generator<string> {
  for (const { name, sql } of database.prepare(TABLES).all()) {
    yield String(sql);
    yield* rowsOf(database, String(name));
  }
  // So that a new report never takes the number of one that was deleted.
  yield "DELETE FROM sqlite_sequence";
  yield* rowsOf(database, "sqlite_sequence");
  const others = "SELECT sql FROM sqlite_master WHERE type != 'table' AND sql NOT NULL";
  for (const { sql } of database.prepare(others).all()) yield String(sql);
}

function* rowsOf(database: DatabaseSync, name: string): Generator<string> {
  const table = quoted(name);
  const columns = database.prepare("SELECT name, pk FROM pragma_table_info(?)").all(name);
  const names = columns.map((column) => quoted(String(column.name)));
  // Text goes as its bytes, which no parser of SQL can misread and which may be cut anywhere.
  const cells = names.map(
    (it) =>
      `json_array(typeof(${it}), iif(typeof(${it}) IN ('text', 'blob'), hex(${it}), quote(${it})))`,
  );
  const select = database.prepare(`SELECT json_array(${cells.join(", ")}) AS row FROM ${table}`);
  for (const { row } of select.iterate()) {
    const values: [type: string, digits: string][] = JSON.parse(String(row));
    const pieces = values.map(([type, digits]) => piecesOf(type, digits));
    const firsts = pieces.map(([first]) => first);
    yield `INSERT INTO ${table} VALUES (${firsts.join(", ")})`;

    const key = names.flatMap((it, at) => (columns[at]?.pk ? `${it} = ${firsts[at]}` : []));
    for (const [at, column] of names.entries()) {
      for (const piece of pieces[at]?.slice(1) ?? []) {
        const longer = `CAST(${column} || ${piece} AS ${values[at]?.[0]})`;
        yield `UPDATE ${table} SET ${column} = ${longer} WHERE ${key.join(" AND ")}`;
      }
    }
  }
}

function piecesOf(type: string, digits: string): string[] {
  if (type !== "text" && type !== "blob") return [digits];
  const pieces = digits.match(new RegExp(`.{1,${2 * PIECE_BYTES}}`, "g")) ?? [""];
  return pieces.map((piece) => `CAST(X'${piece}' AS ${type})`);
}
