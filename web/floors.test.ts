import { expect, test } from "vitest";
import { faultsIn, readSources } from "./floors.ts";

const EMPTY_FILES = [
  "app/App.tsx",
  "features/a/x.ts",
  "features/b/index.ts",
  "features/b/x.css",
  "room/x.ts",
  "games/index.ts",
  "games/a/x.ts",
  "games/b/x.ts",
  "table/x.ts",
  "ui/x.ts",
  "i18n/x.ts",
  "lib/x.ts",
];

function faultsWith(planted: Record<string, string>): string[] {
  return faultsIn({ ...Object.fromEntries(EMPTY_FILES.map((file) => [file, ""])), ...planted });
}

test("the frontend keeps to its floors", () => {
  const sources = readSources();
  expect(Object.keys(sources)).toContain("app/App.tsx");
  expect(faultsIn(sources)).toEqual([]);
});

test.each([
  'import { x } from "../b";',
  'import type { X } from "../b/index.ts";',
  'import "../b/x.css";',
  'export * from "../b";',
  'await import("../b");',
  `await import(\`../b/\${name}.css\`);`,
  'type X = import("../b").X;',
  'import.meta.glob("../b/*.css");',
  'new URL("../b/index.ts", import.meta.url);',
  'import url from "../b/x.css?url";',
  'import "../../features/b";',
  'import "./../a/../b";',
  'import "/src/features/b";',
  "@import '../b/x.css';",
  "@import url(../b/x.css);",
])("a feature may not reach another by %s", (line) => {
  expect(faultsWith({ "features/a/y.ts": line })[0]).toMatch("which is its neighbour");
});

test.each([
  ["features/a/y.ts", "../../app/App", "higher floor"],
  ["features/a/p/q/r/y.ts", "../../../../b", "neighbour"],
  ["features/a/y.ts", "../../games/a/x", "only games/index.ts"],
  ["room/y.ts", "../features/a/x", "higher floor"],
  ["games/y.ts", "../room/x", "higher floor"],
  ["games/y.ts", "./a/x", "only games/index.ts"],
  ["games/a/y.ts", "../b/x", "neighbour"],
  ["games/a/y.ts", "..", "higher floor"],
  ["table/y.ts", "../games/a/x", "higher floor"],
  ["ui/y.ts", "../table/x", "higher floor"],
  ["i18n/y.ts", "../ui/x", "higher floor"],
  ["lib/y.ts", "../i18n/x", "higher floor"],
])("%s may not import %s", (file, path, fault) => {
  expect(faultsWith({ [file]: `import "${path}";` })).toEqual([expect.stringContaining(fault)]);
});

test("a folder may import itself from any depth, and every floor below", () => {
  const planted = {
    "features/a/p/q/y.ts": 'import "../../x"; import "../../../../room/x";',
    "games/index.ts": 'import "./a/x"; import "../lib/x";',
  };
  expect(faultsWith(planted)).toEqual([]);
});

test("folders on one floor may not import each other in a circle", () => {
  const planted = { "room/x.ts": 'import "./chat/y";', "room/chat/y.ts": 'import "../x";' };
  expect(faultsWith(planted)).toEqual(["These folders import each other: room → room/chat → room"]);
});

test.each(["utils/x.ts", "features/x.ts"])("%s is on no floor", (file) => {
  expect(faultsWith({ [file]: "" })).toEqual([`${file} is on no floor`]);
});
