// Copies the package's files to a folder, with a manifest that has a version and nothing for building.

import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [stage = "", version] = process.argv.slice(2);
const { name, description, license, type, engines, bin, files, dependencies } = JSON.parse(
  readFileSync("package.json", "utf8"),
);
for (const path of globSync([...files, "LICENSE", "README.md"])) {
  cpSync(path, join(stage, path), { recursive: true });
}
const manifest = { name, version, description, license, type, engines, bin, dependencies };
writeFileSync(join(stage, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
