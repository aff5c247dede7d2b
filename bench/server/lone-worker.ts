// A Worker in a process of its own, so that the process's time is the Worker's. D1, the objects and
// the pages are in a whole site behind it, as on Cloudflare they are other machines'.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { config } from "../../host/runtime.ts";
import { DEVELOPMENT_VARS } from "../../host/vars.ts";
import { Client } from "../../tests/support/client.ts";
import { freePort } from "../../tests/support/ports.ts";
import { Server } from "../../tests/support/server.ts";
import { bundle } from "./contenders.ts";
import { threadMs } from "./usage.ts";

export const BARE: string = join(import.meta.dirname, "rivals/bare.js");
/** The runtime that Miniflare starts. */
const WORKERD: string = createRequire(import.meta.resolve("miniflare"))("workerd").default;
/** Longer than a trip to the site behind, so that work after the reply is counted too. */
const QUIET_MS = 100;

export interface LoneWorker {
  site: Server;
  url: string;
  /** Launches a new runtime for `ask`. Gives the processor time of its start, and of all that `ask` caused. */
  first<T>(ask: () => Promise<T>): Promise<{ answer: T; startMs: number; ms: number }>;
  stop(): Promise<void>;
}

async function quietAt(pid: number): Promise<number> {
  for (;;) {
    const ms = threadMs(pid);
    await sleep(QUIET_MS);
    if (threadMs(pid) === ms) return ms;
  }
}

function configure(folder: string, vars: object, ports: Record<string, unknown>): string {
  const modules = readdirSync(folder)
    .filter((name) => name.endsWith(".wasm"))
    .map((name) => `(name = "${name}", wasm = embed "${name}")`);
  const objects = config.durable_objects.bindings;
  const database = `(name = "DB", wrapped = (moduleName = "cloudflare-internal:d1-api",
    innerBindings = [(name = "fetcher", service = "d1")]))`;
  const bindings = [
    ...Object.entries(vars).map(
      ([name, text]) => `(name = "${name}", text = ${JSON.stringify(text)})`,
    ),
    ...objects.map((it) => `(name = "${it.name}", durableObjectNamespace = "${it.class_name}")`),
    ...["ASSETS", "BACKING"].map((name) => `(name = "${name}", service = "site")`),
    database,
  ];
  // With Miniflare's keys, an id made here is valid in the site behind.
  const namespaces = objects.map(
    ({ class_name: name }) => `(className = "${name}", uniqueKey = "${config.name}-${name}")`,
  );
  const others = ["site", "d1", "outbound"].map(
    (name) => `(name = "${name}", external = (address = "127.0.0.1:${ports[name]}", http = ()))`,
  );
  const sockets = ["worker", "neighbour"].map(
    (name) =>
      `(name = "${name}", address = "127.0.0.1:${ports[name]}", http = (), service = "${name}")`,
  );
  const file = join(folder, "workerd.capnp");
  writeFileSync(
    file,
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      sockets = [${sockets}],
      services = [${others}, (name = "neighbour", worker = (
        modules = [(name = "bare.js", esModule = ${JSON.stringify(readFileSync(BARE, "utf8"))})],
        compatibilityDate = "${config.compatibility_date}", bindings = [${database}])
      ), (name = "worker", worker = (
        modules = [(name = "index.js", esModule = embed "index.js"), ${modules}],
        compatibilityDate = "${config.compatibility_date}", globalOutbound = "outbound",
        bindings = [${bindings}], durableObjectNamespaces = [${namespaces}],
        durableObjectStorage = (inMemory = void)))]);`,
  );
  return file;
}

/** `worker` and `behind` are main modules. All that the Worker fetches goes to `OUTBOUND_PORT`. */
export async function loneWorker(
  name: string,
  { worker, behind }: { worker: string; behind: string },
  vars: Record<string, string> & { OUTBOUND_PORT: string },
): Promise<LoneWorker> {
  const site = await Server.start(vars, await bundle("backing.js", behind, `backing-${name}`));
  // Only what is under /api/ reaches the site's Worker.
  const d1 = createServer((asked, reply) => {
    const relayed = request(`${site.url}/api/backing`, { method: "POST", agent: false }, (answer) =>
      answer.pipe(reply.writeHead(Number(answer.statusCode))),
    );
    asked.pipe(relayed).on("error", () => reply.destroy());
  });
  await once(d1.listen(0, "127.0.0.1"), "listening");
  const [own, neighbour] = [await freePort(), await freePort()];
  const file = configure(
    await bundle("apart.js", worker, `apart-${name}`),
    { ...DEVELOPMENT_VARS, ...vars },
    {
      worker: own,
      neighbour,
      site: site.port,
      d1: (d1.address() as AddressInfo).port,
      outbound: vars.OUTBOUND_PORT,
    },
  );
  return {
    site,
    url: `http://127.0.0.1:${own}`,
    async first(ask) {
      const runtime = spawn(WORKERD, ["serve", file, "--control-fd=3"], {
        stdio: ["ignore", "ignore", "inherit", "pipe"],
      });
      const [pid, ended] = [Number(runtime.pid), once(runtime, "exit")];
      try {
        await Promise.race([once(runtime.stdio[3] as Readable, "data"), ended]);
        const startMs = await quietAt(pid);
        // On Cloudflare only the Worker is new: its process has long been serving others.
        await new Client(`http://127.0.0.1:${neighbour}`).get("/");
        const before = await quietAt(pid);
        const answer = await ask();
        return { answer, startMs, ms: (await quietAt(pid)) - before };
      } finally {
        runtime.kill("SIGKILL");
        await ended;
      }
    },
    stop() {
      d1.close();
      return site.dispose();
    },
  };
}
