// Replaces a stopped site's data with a backup, named or on standard input. The old data is kept.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { parseArgs } from "node:util";
import { isD1, listDatabases, STATE } from "./databases.ts";
import { claimData, type Folders, folders } from "./folders.ts";

function checkBackup(folder: string): void {
  const paths = listDatabases(folder);
  if (!paths.some(isD1)) {
    throw new Error("the archive holds no Facecard database");
  }
  for (const path of paths) {
    const database = new DatabaseSync(join(folder, path), { readOnly: true });
    const verdict = database.prepare("PRAGMA quick_check").get()?.quick_check;
    database.close();
    if (verdict !== "ok") throw new Error(`${path} in the archive is damaged`);
  }
}

function restore(place: Folders, archive: string): void {
  if (!claimData(place.data)) throw new Error("stop the site first");
  const unpacked = mkdtempSync(join(place.data, "restore-"));
  try {
    const tar = spawnSync("tar", ["-xzf", archive, "--no-same-owner", "-C", unpacked], {
      stdio: "inherit",
    });
    if (tar.status !== 0) throw new Error("the input is not a whole .tar.gz");
    checkBackup(unpacked);
    const live = join(place.data, STATE);
    if (existsSync(live)) {
      const aside = join(place.data, `replaced-${new Date().toISOString().replaceAll(":", "")}`);
      renameSync(live, aside);
      console.error(`facecard: the data from before is in ${aside}`);
    }
    renameSync(join(unpacked, STATE), live);
    console.error("facecard: restored");
  } finally {
    rmSync(unpacked, { recursive: true });
  }
}

try {
  const [file, extra] = parseArgs({ allowPositionals: true }).positionals;
  if (extra || (!file && process.stdin.isTTY)) {
    throw new Error("name one backup, such as backup.tar.gz");
  }
  if (file && !existsSync(file)) throw new Error(`there is no file ${file}`);
  if (file?.endsWith(".sql")) throw new Error("an export from Cloudflare needs --cloudflare");
  restore(folders(), file ? resolve(file) : "-");
} catch (error) {
  console.error(`facecard: nothing was restored: ${(error as Error).message}`);
  process.exitCode = 1;
}
