import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { ROOT } from "./root.ts";

/** The NAME=value lines of a file that may be missing. */
export function readVars(path: string): Record<string, string> {
  return existsSync(path) ? (parseEnv(readFileSync(path, "utf8")) as Record<string, string>) : {};
}

export const DEVELOPMENT_VARS = readVars(join(ROOT, "scripts/lib/development.env"));
