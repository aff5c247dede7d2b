import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "../platform/operator.ts";
import { expect } from "../support/index.ts";

test("a script deploys by flags, changes its plan, and backs up and restores the database", async ({
  operator: { type, home },
  account,
  cloudflare,
}) => {
  const site = (line: string) => type(`npx facecard-site ${line}`, account);
  expect(await site("backup --cloudflare backup.sql").fails()).toContain("no Facecard database");
  expect(await site("deploy --no-check --plan paid").fails()).toContain("no terminal");
  await site("deploy --no-check --plan paid --location weur").succeeds();
  expect(cloudflare.changes[0]).toBe("create database in weur");
  await site("deploy --no-check --plan free").succeeds();
  expect(readFileSync(join(home, ".prod.vars"), "utf8")).toBe("ROWS_PER_DAY=100000\n");

  const notes = () => cloudflare.database?.prepare("SELECT text FROM notes").all();
  cloudflare.database?.exec("CREATE TABLE notes (text); INSERT INTO notes VALUES ('before')");
  await site("backup --cloudflare backup.sql").succeeds();
  expect(statSync(join(home, "backup.sql")).mode & 0o777).toBe(0o600);
  cloudflare.database?.exec("UPDATE notes SET text = 'after'");
  expect(await site("restore --cloudflare backup.sql").fails()).toContain("not empty");
  await site("restore --cloudflare backup.sql --replace").succeeds();
  expect(notes()).toEqual([{ text: "before" }]);
  expect(cloudflare.unknown).toEqual([]);
});
