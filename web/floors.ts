// Fails on an import that goes up a floor, between two features or two games, or round in a circle
// of folders. Run it as `node web/floors.ts`.
//
// Biome's noRestrictedImports sees only the text of an import, and `../x` is a sibling feature or
// one's own, depending on the depth of the file. It also passes over CSS.

import { globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** From the top. A `*` stands for each folder in its parent, and those may not import each other. */
const FLOORS = [
  "head.ts",
  "main.tsx",
  "app",
  "features/*",
  "room",
  "games",
  "games/*",
  "table",
  "ui",
  "i18n",
  "lib",
  "protocol.ts",
];

/** The one file that may name a game's folder. */
const GAME_LIST = "games/index.ts";

/** Any path in quotes or in `url()`, so that no form of import is missed. */
const PATH = /(?<=["'`(])(\.\.?(\/[^"'`()\s?]*)?|\/src\/[^"'`()\s?]*)(?=["'`)?])/g;

/** Each file's text, by its path under `web/src`. */
export type Sources = Record<string, string>;

export function readSources(): Sources {
  const root = join(import.meta.dirname, "src");
  const files = globSync("**/*.{ts,tsx,js,jsx,css}", { cwd: root });
  return Object.fromEntries(
    files.map((file) => [file.replaceAll("\\", "/"), readFileSync(join(root, file), "utf8")]),
  );
}

export function faultsIn(sources: Sources): string[] {
  const files = Object.keys(sources);
  const faults = files.flatMap((file) => (placeOf(file) ? [] : `${file} is on no floor`));
  const folderImports = new Map<string, Set<string>>();
  for (const [file, text] of Object.entries(sources)) {
    for (const target of (text.match(PATH) ?? []).flatMap((path) => resolve(file, path, files))) {
      const fault = faultOf(file, target);
      const [from, to] = [posix.dirname(file), posix.dirname(target)];
      if (fault) faults.push(`${file} imports ${target}, ${fault}`);
      // `main.tsx` and `protocol.ts` share a folder, at the two ends of the house.
      else if (from !== to && to !== ".")
        folderImports.set(from, (folderImports.get(from) ?? new Set()).add(to));
    }
  }
  const circle = circleIn(folderImports);
  return circle ? [...faults, `These folders import each other: ${circle.join(" → ")}`] : faults;
}

/** The files that `path` stands for. A pattern stands for all that begin as it does. */
function resolve(file: string, path: string, files: string[]): string[] {
  const full = posix.resolve("/src", posix.dirname(file), path).replace(/^(\/web)?\/src\//, "");
  const [start = "", ...wild] = full.split(/\*|\$?\{/);
  if (wild.length > 0) return files.filter((other) => other.startsWith(start));
  const stem = (name: string): string => name.replace(/(\/index)?(\.[jt]sx?)?$/, "");
  return files.filter((other) => stem(other) === stem(full));
}

function placeOf(file: string): { floor: number; part: string } | null {
  const [top = "", ...rest] = file.split("/");
  const shared = rest.length > 1 ? FLOORS.indexOf(`${top}/*`) : -1;
  if (shared >= 0) return { floor: shared, part: `${top}/${rest[0]}` };
  return FLOORS.includes(top) ? { floor: FLOORS.indexOf(top), part: top } : null;
}

function faultOf(file: string, target: string): string | null {
  const [from, to] = [placeOf(file), placeOf(target)];
  if (!from || !to || from.part === to.part) return null;
  if (to.floor < from.floor) return "which is on a higher floor";
  if (to.floor === from.floor) return "which is its neighbour";
  return FLOORS[to.floor] === "games/*" && file !== GAME_LIST ? `as only ${GAME_LIST} may` : null;
}

function circleIn(imports: Map<string, Set<string>>): string[] | undefined {
  const cleared = new Set<string>();
  const follow = (folder: string, way: string[]): string[] | undefined => {
    if (way.includes(folder)) return [...way.slice(way.indexOf(folder)), folder];
    if (cleared.has(folder)) return undefined;
    cleared.add(folder);
    return [...(imports.get(folder) ?? [])]
      .map((next) => follow(next, [...way, folder]))
      .find(Boolean);
  };
  return [...imports.keys()].map((folder) => follow(folder, [])).find(Boolean);
}

if (import.meta.main) {
  const faults = faultsIn(readSources());
  for (const fault of faults) console.error(`web/src: ${fault}`);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
