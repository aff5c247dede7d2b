import { extname, join } from "node:path";

/** The checkout, or the package, which has this folder compiled into dist/. */
export const ROOT = join(import.meta.dirname, "..");

/** The file of one of this folder's programs. `scripts/package` must list it. */
export function program(name: string): string {
  return join(import.meta.dirname, name + extname(import.meta.filename));
}
