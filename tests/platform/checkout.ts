// A copy of the built checkout, where a spec may deploy and change settings beside other specs.

import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";

const PARTS = `Cargo.toml package.json package-lock.json wrangler.toml host scripts tests/support
  CHANGELOG.md LICENSE README.md docs/hosting.md web/dist worker/entry.ts worker/build worker/dist worker/migrations`;

/** Its `scripts/build` does nothing, so it keeps the build under test. */
export function copyCheckout(folder: string): string {
  const copy = join(folder, "checkout");
  for (const part of PARTS.split(/\s+/)) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  writeFileSync(join(copy, "scripts/build"), "#!/bin/sh\n");
  return copy;
}
