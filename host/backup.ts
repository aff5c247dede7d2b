// Writes all of a site's data to a .tar.gz, or to standard output. The site may be running.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { parseArgs } from "node:util";
import { isD1, listDatabases, STATE } from "./databases.ts";
import { folders } from "./folders.ts";
import { writeWhole } from "./whole-file.ts";

function copyDatabase(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    const database = new DatabaseSync(from, { readOnly: true, timeout: 10_000 });
    // One consistent moment, which a copy of the file and its log would not be.
    database.prepare("VACUUM INTO ?").run(to);
    database.close();
  } catch (error) {
    // A room that has just been deleted is no loss.
    if (existsSync(from)) throw new Error(`${from} cannot be read: ${(error as Error).message}`);
  }
}

function backUp(data: string, archive: string): void {
  // A room keeps a finished game until D1 has it. So with D1 copied last, a game is in one or both.
  const paths = listDatabases(data).sort((a, b) => Number(isD1(a)) - Number(isD1(b)));
  if (paths.length === 0) throw new Error(`there is no site's data in ${data}`);
  const copy = mkdtempSync(join(data, "backup-"));
  try {
    for (const path of paths) copyDatabase(join(data, path), join(copy, path));
    const tar = spawnSync("tar", ["-czf", archive, "-C", copy, STATE], { stdio: "inherit" });
    if (tar.status !== 0) throw new Error("tar could not write the archive");
  } finally {
    rmSync(copy, { recursive: true });
  }
}

try {
  const [file, extra] = parseArgs({ allowPositionals: true }).positionals;
  if (extra || (!file && process.stdout.isTTY)) {
    throw new Error("name one file, such as backup.tar.gz");
  }
  const { data } = folders();
  if (file) writeWhole(resolve(file), (draft) => backUp(data, draft));
  else backUp(data, "-");
} catch (error) {
  console.error(`facecard: no backup was made: ${(error as Error).message}`);
  process.exitCode = 1;
}
