// Writes `src/head.ts` into the page, and its hash into the Content-Security-Policy.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Plugin, Rolldown } from "vite";

const PAGE_SCRIPT = '<script type="module"';
const POLICY = "script-src 'self'";

/** `screens` gives the modules under `src/` that draw each first screen. */
export function inlineHead(screens: Record<string, string[]>, target: string[]): Plugin {
  let script = "";
  return {
    name: "inline-head",
    transformIndexHtml(html, { bundle = {} }) {
      const files = Object.entries(screens).map(([screen, modules]) => [
        screen,
        filesOf(modules, bundle).filter((file) => !html.includes(file)),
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

/** The smallest first: over HTTP/1.1 only six load at a time, and these soon make way for the others. */
function filesOf(modules: string[], bundle: Rolldown.OutputBundle): string[] {
  const names = new Set(modules.map((module) => chunkOf(module, bundle).fileName));
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== "chunk") continue;
    for (const next of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])])
      names.add(next);
  }
  const sizeOf = (name: string): number => textOf(bundle[name]).length;
  return [...names].sort((a, b) => sizeOf(a) - sizeOf(b)).map((name) => `/${name}`);
}

function chunkOf(module: string, bundle: Rolldown.OutputBundle): Rolldown.OutputChunk {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const own = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${module}`)));
  if (!own) throw new Error(`The build has no ${module}.`);
  return own;
}

const textOf = (file: Rolldown.OutputBundle[string] | undefined): string =>
  String(file?.type === "chunk" ? file.code : (file?.source ?? ""));
