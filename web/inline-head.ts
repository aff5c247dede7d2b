// Writes `src/head.ts` into the page, and its hash into the Content-Security-Policy.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Plugin, Rolldown } from "vite";

const PAGE_SCRIPT = '<script type="module"';
const POLICY = "script-src 'self'";

/** `screens` gives the module under `src/` that draws each first screen. */
export function inlineHead(screens: Record<string, string>, target: string[]): Plugin {
  let script = "";
  return {
    name: "inline-head",
    transformIndexHtml(html, { bundle = {} }) {
      const files = Object.entries(screens).map(([screen, module]) => [
        screen,
        filesOf(module, bundle).filter((file) => !html.includes(file)),
      ]);
      const { outputFiles } = buildSync({
        entryPoints: [join(import.meta.dirname, "src/head.ts")],
        define: { FILES: JSON.stringify(Object.fromEntries(files)) },
        target,
        bundle: true,
        minify: true,
        write: false,
      });
      script = outputFiles[0]?.text.trim() ?? "";
      // Before the stylesheet, which a script would wait for.
      return html.replace(PAGE_SCRIPT, () => `<script>${script}</script>\n    ${PAGE_SCRIPT}`);
    },
    writeBundle({ dir = "" }) {
      const hash = createHash("sha256").update(script).digest("base64");
      const rules = readFileSync(join(import.meta.dirname, "public/_headers"), "utf8");
      writeFileSync(join(dir, "_headers"), rules.replace(POLICY, `${POLICY} 'sha256-${hash}'`));
    },
  };
}

/** The largest first: over HTTP/1.1 only six load at a time, and the small ones can catch up. */
function filesOf(module: string, bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const own = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${module}`)));
  if (!own) throw new Error(`The build has no ${module}.`);
  const names = new Set([own.fileName]);
  for (const name of names) {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    for (const next of chunk?.imports ?? []) names.add(next);
    for (const next of chunk?.viteMetadata?.importedCss ?? []) names.add(next);
  }
  const sizeOf = (name: string): number => {
    const file = bundle[name];
    return (file?.type === "chunk" ? file.code : file?.source)?.length ?? 0;
  };
  return [...names].sort((a, b) => sizeOf(b) - sizeOf(a)).map((name) => `/${name}`);
}
