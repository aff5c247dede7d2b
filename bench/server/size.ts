import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../host/root.ts";

export async function size(): Promise<void> {
  console.log("\nThe Worker, in KB, and gzipped");
  for (const name of ["index_bg.wasm", "index.js"]) {
    const file = readFileSync(join(ROOT, "worker/dist", name));
    const [whole, small] = [file, gzipSync(file)].map(({ length }) => Math.round(length / 1000));
    console.log(`  ${name.padEnd(14)} ${whole}, ${small}`);
  }
}
