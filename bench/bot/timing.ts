// How long the top bot's decisions take as Wasm on the Workers runtime: `node bench/bot/timing.ts [RUNS]`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";

const DECISIONS = 2700;
/** In the order of `Sort` in decisions.rs. */
const SORTS = [
  "duel",
  "duel of Hold'em",
  "Classic, 3 to 8 seats",
  "Classic of Hold'em, 3 to 8 seats",
  "Party with twists, 2 seats",
  "Party, 6 to 8 seats, a plain round",
  "Party, 6 to 8 seats, a round of Hold'em",
  "Party, 6 to 8 seats, a round of Low",
];
/** As in decisions.rs. The runtime's clock counts whole milliseconds, so one call is too short. */
const REPEATS = 5;
/** Every run makes the same decisions, and the quickest is the one that other work disturbed least. */
const RUNS = Number(process.argv[2] ?? 5);

const WORKER = `
import module from "./decisions.wasm";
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
    return Response.json({ first, decisions: Array.from({ length: ${DECISIONS} }, () => timed(${REPEATS})) });
  },
};`;

interface Run {
  first: number;
  decisions: { sort: number; ms: number }[];
}

const root = join(import.meta.dirname, "../..");
const target = "wasm32-unknown-unknown";
const build = ["rustc", "-q", "--release", "-p", "bots", "--example", "bot_decisions"];
// Linked for size, as the Worker is in Cargo.toml.
const link = ["--", "-Copt-level=z"];
execFileSync("cargo", [...build, "--target", target, ...link], { cwd: root, stdio: "inherit" });
const wasm = readFileSync(join(root, "target", target, "release/examples/bot_decisions.wasm"));

async function runInNewRuntime(): Promise<Run> {
  const options = convertV4MiniflareOptions({
    cf: false,
    compatibilityDate: "2025-01-01",
    modulesRoot: root,
    modules: [
      { type: "ESModule", path: join(root, "index.js"), contents: WORKER },
      { type: "CompiledWasm", path: join(root, "decisions.wasm"), contents: wasm },
    ],
  });
  const runtime = new Miniflare(options);
  try {
    return (await (await runtime.dispatchFetch("http://localhost/")).json()) as Run;
  } finally {
    await runtime.dispose();
  }
}

const runs: Run[] = [];
for (let run = 0; run < RUNS; run++) runs.push(await runInNewRuntime());

const quickest = Array.from({ length: DECISIONS }, (_, at) =>
  runs.flatMap((run) => run.decisions[at] ?? []).reduce((a, b) => (a.ms <= b.ms ? a : b)),
);
for (const [at, name] of SORTS.entries()) {
  const kind = quickest.filter(({ sort }) => sort === at);
  const times = kind.map(({ ms }) => ms).sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((ms) => ms?.toFixed(1));
  console.log(`${name}: median ${median} ms, worst ${worst} ms of ${times.length}`);
}
console.log(`first call in a new runtime: ${runs.map((run) => run.first).join(", ")} ms`);
console.log(`load average: ${loadavg()[0]?.toFixed(1)}`);
