// Exports the site's database on Cloudflare.

import { parseArgs } from "node:util";
import { fail, say } from "../terminal.ts";
import { writeWhole } from "../whole-file.ts";
import { databaseExists, requireLogin } from "./account.ts";
import { openProject, wrangler } from "./wrangler.ts";

const [file, extra] = parseArgs({ allowPositionals: true }).positionals;
if (!file || extra) fail("name one file, as in: facecard-site backup --cloudflare backup.sql");
openProject();
requireLogin();
if (!databaseExists()) fail("this account has no Facecard database");
writeWhole(file, (draft) =>
  wrangler(["d1", "export", "DB", "--remote", "--skip-confirmation", "--output", draft]),
);
say(`the backup is in ${file}`);
