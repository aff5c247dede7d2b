// Times the `main` of a crate's example as Wasm on the Workers runtime.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";

/** As in each example. The runtime's clock counts whole milliseconds, so one call is too short. */
const REPEATS = 5;
/** Every run makes the same calls, and the quickest is the one that other work disturbed least. */
const RUNS = Number(process.argv[2] ?? 5);

const worker = (cases: number): string => `
import module from "./example.wasm";
export default {
  fetch() {
    const { main } = new WebAssembly.Instance(module).exports;
    const timed = (calls) => {
      const start = performance.now();
      let sort = 0;
      for (let call = 0; call < calls; call++) sort = main(0, 0);
      return { sort, ms: (performance.now() - start) / calls };
    };
    const first = timed(1).ms;
    timed(${REPEATS - 1});
    return Response.json({ first, cases: Array.from({ length: ${cases} }, () => timed(${REPEATS})) });
  },
};`;

interface Run {
  first: number;
  cases: { sort: number; ms: number }[];
}

const root = join(import.meta.dirname, "..");

function build(crate: string, example: string): Buffer {
  const target = "wasm32-unknown-unknown";
  const what = ["rustc", "-q", "--release", "-p", crate, "--example", example, "--target", target];
  // Linked for size, as the Worker is in Cargo.toml.
  execFileSync("cargo", [...what, "--", "-Copt-level=z"], { cwd: root, stdio: "inherit" });
  return readFileSync(join(root, "target", target, `release/examples/${example}.wasm`));
}

async function runInNewRuntime(wasm: Buffer, cases: number): Promise<Run> {
  const options = convertV4MiniflareOptions({
    cf: false,
    compatibilityDate: "2025-01-01",
    modulesRoot: root,
    modules: [
      { type: "ESModule", path: join(root, "index.js"), contents: worker(cases) },
      { type: "CompiledWasm", path: join(root, "example.wasm"), contents: new Uint8Array(wasm) },
    ],
  });
  const runtime = new Miniflare(options);
  try {
    return (await (await runtime.dispatchFetch("http://localhost/")).json()) as Run;
  } finally {
    await runtime.dispose();
  }
}

/** Prints a line for each of the `sorts`, whose index is what `main` returns. */
export async function timeExample(
  crate: string,
  example: string,
  cases: number,
  sorts: string[],
): Promise<void> {
  const wasm = build(crate, example);
  const runs: Run[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await runInNewRuntime(wasm, cases));

  const quickest = Array.from({ length: cases }, (_, at) =>
    runs.flatMap((run) => run.cases[at] ?? []).reduce((a, b) => (a.ms <= b.ms ? a : b)),
  );
  for (const [at, name] of sorts.entries()) {
    const kind = quickest.filter(({ sort }) => sort === at);
    const times = kind.map(({ ms }) => ms).sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times.at(-1)].map((ms) => ms?.toFixed(1));
    console.log(`${name}: median ${median} ms, worst ${worst} ms of ${times.length}`);
  }
  console.log(`first call in a new runtime: ${runs.map((run) => run.first).join(", ")} ms`);
  console.log(`load average: ${loadavg()[0]?.toFixed(1)}`);
}
