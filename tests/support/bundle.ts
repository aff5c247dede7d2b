import { build } from "esbuild";

/** Builds a Worker into `folder`, for `Server.start`. `alias` says what its bare imports stand for. */
export async function bundle(
  entry: string,
  folder: string,
  alias: Record<string, string> = {},
): Promise<string> {
  await build({
    entryPoints: { index: entry },
    outdir: folder,
    alias,
    bundle: true,
    format: "esm",
    external: ["cloudflare:*"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]-[hash]",
  });
  return folder;
}
