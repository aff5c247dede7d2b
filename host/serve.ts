// Serves the built site for self-hosting: the runtime on loopback, behind the front.

import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { takeChildrenAlong } from "./children.ts";
import { removeDeadRooms } from "./dead-rooms.ts";
import { claimData, folders, socketIsTaken } from "./folders.ts";
import { createFront } from "./front.ts";
import { healthProblem } from "./health.ts";
import { startIssuer } from "./issuer.ts";
import { log, logRuntime } from "./log.ts";
import { portFrom } from "./ports.ts";
import { startRuntime } from "./runtime.ts";
import { switchFrom, workerVars } from "./settings.ts";

/** Undone last to first. */
const started: (() => unknown)[] = [];

async function start(): Promise<void> {
  if (process.argv[2]) throw new Error("This takes settings, such as PORT, and no arguments.");
  const place = folders();
  const port = portFrom("PORT", 8787);
  const trustProxy = switchFrom("TRUST_PROXY");
  if (!claimData(place.data)) throw new Error(`Another site is serving ${place.data}.`);
  if (await socketIsTaken(place)) throw new Error(`Another site is serving ${place.socket}.`);
  mkdirSync(place.shared, { recursive: true });
  const vars = workerVars(place.shared);

  takeChildrenAlong("KILL");
  const runtime = await startRuntime({ port: 0, data: place.data, vars, onLog: logRuntime });
  started.push(() => runtime.dispose());
  const address = await runtime.ready;
  const runtimePort = Number(address.port);
  const problem = await healthProblem(address);
  if (problem) throw new Error(problem);

  const tidyMs = 1000 * Math.min(60, Number(vars.IDLE_ROOM_SECONDS ?? 60));
  const tidy = (): void => {
    try {
      removeDeadRooms(place.data, tidyMs);
    } catch (error) {
      log("error", "tidying_failed", { cause: (error as Error).message });
    }
  };
  const tidying = setInterval(tidy, tidyMs);
  started.push(() => clearInterval(tidying));

  if (vars.LOCAL_ISSUER) {
    const issuer = startIssuer(vars.LOCAL_ISSUER, (cause) => log("error", "issuer", { cause }));
    started.push(() => issuer.kill());
  }

  rmSync(place.socket, { force: true });
  const forCaddy = createFront({ runtimePort, behindProxy: true }).listen(place.socket);
  const direct = createFront({ runtimePort, behindProxy: trustProxy });
  direct.listen(port, process.env.BIND || "127.0.0.1");
  started.push(
    () => forCaddy.close(),
    () => direct.close(),
  );
  await Promise.all([once(forCaddy, "listening"), once(direct, "listening")]);

  const bound = (direct.address() as AddressInfo).port;
  log("info", "listening", { port: bound, url: vars.PUBLIC_URL ?? `http://localhost:${bound}` });
}

/** A room saves before it tells, so nothing waits to be written. */
async function stop(status: number): Promise<never> {
  for (const undo of started.splice(0).reverse()) await undo();
  log("info", "stopped");
  process.exit(status);
}

try {
  await start();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Miniflare's own handlers exit at once, with a failing status.
    process.removeAllListeners(signal).once(signal, () => stop(0));
  }
} catch (error) {
  log("error", "cannot_start", { cause: (error as Error).message });
  await stop(1);
}
