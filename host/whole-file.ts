import { renameSync, rmSync, writeFileSync } from "node:fs";

/** Has `write` fill a private draft, so that a backup that fails leaves the last one as it was. */
export function writeWhole(file: string, write: (draft: string) => void): void {
  const draft = `${file}.${process.pid}.part`;
  writeFileSync(draft, "", { mode: 0o600 });
  process.on("exit", () => rmSync(draft, { force: true }));
  write(draft);
  renameSync(draft, file);
}
