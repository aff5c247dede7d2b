import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { expect, test } from "../support/index.ts";

/** Tests set these. An operator has no use for them. */
const STAND_INS = ["LOCAL_ISSUER", "CLOUDFLARE_TURN_API"];

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const found = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name = ""]) => name);

function workerSettings(): string[] {
  const files = readdirSync(join(ROOT, "crates/settings/src"), {
    recursive: true,
    encoding: "utf8",
  });
  const source = files
    .filter((path) => path.endsWith(".rs"))
    .map((path) => read(`crates/settings/src/${path}`));
  const providers = [
    ...found(read("crates/accounts/src/oauth/catalog.rs"), /setting: "(\w+)"/g),
    "OIDC",
  ];
  return [
    ...found(source.join(), /"([A-Z]+(?:_[A-Z]+)+)"/g),
    ...providers.flatMap((provider) => [`${provider}_CLIENT_ID`, `${provider}_CLIENT_SECRET`]),
  ];
}

test("every setting is in the table of docs/hosting.md, and Compose passes it on", () => {
  const [, table = ""] = read("docs/hosting.md").split(/^## Settings$/m);
  const documented = found(table.split(/^## /m)[0] ?? "", /`([A-Z][A-Z_]+)`/g);
  const passedOn = found(read("compose.yaml"), /^ +- ([A-Z_]+)\b/gm);
  const settings = workerSettings().filter((name) => !STAND_INS.includes(name));
  expect(settings).toContain("GRACE_SECONDS");
  expect(
    settings.filter((name) => !passedOn.includes(name)),
    "not in compose.yaml",
  ).toEqual([]);
  expect(
    passedOn.filter((name) => !documented.includes(name)),
    "not in docs/hosting.md",
  ).toEqual([]);
});
