// The built Worker on workerd, without Wrangler's development tools. Tests and self-hosting share it.

import { readdirSync, readFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { convertV4MiniflareOptions, Log, LogLevel, Miniflare } from "miniflare";
import { parse } from "smol-toml";
import { STATE } from "./databases.ts";
import { migrate } from "./migrate.ts";
import { writePages } from "./pages.ts";
import { ROOT } from "./root.ts";

type WranglerConfig = {
  name: string;
  compatibility_date: string;
  build: { watch_dir: string[] };
  vars: Record<string, string>;
  durable_objects: { bindings: { name: string; class_name: string }[] };
  d1_databases: [{ database_name: string; database_id?: string }];
  assets: {
    directory: string;
    binding: string;
    not_found_handling: "single-page-application";
    run_worker_first: string[];
  };
};

export const config = parse(readFileSync(join(ROOT, "wrangler.toml"), "utf8")) as WranglerConfig;

export interface RuntimeOptions {
  /** On loopback; 0 takes any free port. */
  port: number;
  /** The folder that holds D1, the rooms and the pages as they are served. */
  data: string;
  vars: Record<string, string>;
  /** Gets every request that the Worker makes, so that a test can answer as other sites. */
  outbound?: RequestListener;
  /** The folder of the Worker's modules, if not the build's own. */
  bundle?: string;
  onLog(line: { level: string; message: string }): void;
}

/** Miniflare starts workerd again after a crash, and says so only here. */
class TroubleLog extends Log {
  readonly #onLog: RuntimeOptions["onLog"];

  constructor(onLog: RuntimeOptions["onLog"]) {
    super(LogLevel.WARN);
    this.#onLog = onLog;
  }

  override logWithLevel(level: LogLevel, message: string): void {
    if (level <= this.level) this.#onLog({ level: "error", message });
  }
}

/** Resolves once the database is migrated and the Worker is listening. */
export async function startRuntime(options: RuntimeOptions): Promise<Miniflare> {
  const bundle = options.bundle ?? join(ROOT, "worker/dist");
  const wasm = readdirSync(bundle).filter((name) => name.endsWith(".wasm"));
  const pages = join(options.data, "pages");
  writePages(pages, options.vars);
  const runtime = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: options.port,
      cf: false,
      logRequests: false,
      log: new TroubleLog(options.onLog),
      handleStructuredLogs: options.onLog,
      resourcePersistencePath: join(options.data, STATE),
      name: config.name,
      compatibilityDate: config.compatibility_date,
      modulesRoot: bundle,
      modules: [
        { type: "ESModule", path: join(bundle, "index.js") },
        ...wasm.map((name) => ({ type: "CompiledWasm" as const, path: join(bundle, name) })),
      ],
      bindings: options.vars,
      outboundService: options.outbound && { node: options.outbound },
      d1Databases: ["DB"],
      durableObjects: Object.fromEntries(
        config.durable_objects.bindings.map(({ name, class_name }) => [
          name,
          { className: class_name, useSQLite: true },
        ]),
      ),
      assets: {
        directory: pages,
        binding: config.assets.binding,
        run_worker_first: config.assets.run_worker_first,
        routerConfig: { has_user_worker: true },
        assetConfig: { not_found_handling: config.assets.not_found_handling },
      },
    }),
  );
  try {
    await migrate(await runtime.getD1Database("DB"), join(ROOT, "worker/migrations"));
    return runtime;
  } catch (error) {
    await runtime.dispose().catch(() => {});
    throw error;
  }
}
