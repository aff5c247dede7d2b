import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { type RequestListener, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Miniflare } from "miniflare";
import { config, startRuntime } from "../../host/runtime.ts";
import { DEVELOPMENT_VARS } from "../../host/vars.ts";
import { Client } from "./client.ts";
import { freePort } from "./ports.ts";

export type Vars = Record<string, string | undefined>;
export type Row = Record<string, unknown>;

/** The limits that a deployment gets, in place of the development settings. */
export const DEPLOYED_LIMITS: Vars = Object.fromEntries(
  Object.keys(DEVELOPMENT_VARS)
    .filter((name) => name !== "STUN_URLS")
    .map((name) => [name, config.vars[name]]),
);

/** With `OUTBOUND_PORT` set, whatever the Worker fetches goes to that loopback port instead. */
function forwardTo(port: number): RequestListener {
  return (asked, reply) => {
    const { method, headers, url: path } = asked;
    const forwarded = request({ host: "127.0.0.1", port, method, headers, path }, (answer) => {
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    asked.pipe(forwarded).on("error", () => reply.destroy());
  };
}

/** The built Worker on the real runtime, with a port and a data folder of its own. */
export class Server {
  readonly #folder = mkdtempSync(join(tmpdir(), "facecard-"));
  readonly data = join(this.#folder, "data");
  port = 0;
  /** Everything the Worker and the runtime have printed, across restarts. */
  log = "";
  #vars: Vars = DEVELOPMENT_VARS;
  #runtime?: Miniflare;
  #workerd?: ChildProcess;
  #bundle?: string;

  /** `vars` win over the development settings; `undefined` unsets one. A `bundle` replaces the Worker. */
  static async start(vars: Vars = {}, bundle?: string): Promise<Server> {
    const server = new Server();
    server.#bundle = bundle;
    // Not the system's choice, which it could give to another program during a restart.
    server.port = await freePort();
    await server.start(vars).catch(async (error) => {
      await server.dispose();
      throw error;
    });
    return server;
  }

  /** Of workerd. */
  get pid(): number {
    return Number(this.#workerd?.pid);
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A visitor who has not signed in. */
  client(headers: Record<string, string> = {}): Client {
    return new Client(this.url, headers);
  }

  /** A signed-in guest, with a fresh nickname unless one is given. */
  guest(nickname?: string): Promise<Client> {
    return this.client().signIn(nickname);
  }

  /** A fresh guest who comes from this address. */
  guestAt(address: string): Promise<Client> {
    return this.client({ "CF-Connecting-IP": address }).signIn();
  }

  /** Starts again on the same port and data, after `stop` or `kill`. */
  async start(vars: Vars = {}): Promise<void> {
    this.#vars = { ...this.#vars, ...vars };
    mkdirSync(this.data, { recursive: true });
    const set = Object.entries(this.#vars).filter(([, value]) => value !== undefined);
    const { OUTBOUND_PORT } = this.#vars;
    // Miniflare does not say which process it starts.
    const children: ChildProcess[] = [];
    const note = (message: unknown) =>
      children.push((message as { process: ChildProcess }).process);
    subscribe("child_process", note);
    const onInterrupt = process.listeners("SIGINT");
    this.#runtime = await startRuntime({
      port: this.port,
      data: this.data,
      vars: Object.fromEntries(set) as Record<string, string>,
      bundle: this.#bundle,
      outbound: OUTBOUND_PORT ? forwardTo(Number(OUTBOUND_PORT)) : undefined,
      onLog: ({ message }) => {
        this.log += `${message}\n`;
      },
    }).finally(() => unsubscribe("child_process", note));
    this.#workerd = children.findLast(({ spawnfile }) => spawnfile.endsWith("workerd"));
    // Miniflare would exit at once on Ctrl-C, before the other fixtures had stopped their programs.
    for (const listener of process.listeners("SIGINT")) {
      if (!onInterrupt.includes(listener)) process.off("SIGINT", listener);
    }
  }

  async stop(): Promise<void> {
    const runtime = this.#runtime;
    this.#runtime = undefined;
    await runtime?.dispose();
  }

  /** SIGKILL for the runtime at this very moment, as in a power cut. */
  kill(): Promise<void> {
    if (this.#runtime) process.kill(this.pid, "SIGKILL");
    return this.stop();
  }

  async restart(vars: Vars = {}): Promise<void> {
    await this.stop();
    await this.start(vars);
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Runs one statement on D1. */
  async sql<T = Row>(query: string, ...values: unknown[]): Promise<T[]> {
    const database = await this.#running().getD1Database("DB");
    return (
      await database
        .prepare(query)
        .bind(...values)
        .all<T>()
    ).results;
  }

  /** Wipes a room's memory now and keeps its sockets, as ten quiet seconds would. */
  async hibernate(name: string, object: "Room" | "Hall" = "Room"): Promise<void> {
    const rooms = "SELECT object AS id FROM open_rooms WHERE code = ? AND object NOT NULL";
    const [listed] = await this.sql<{ id: string }>(rooms, name);
    await this.#running().unsafeEvictDurableObject(config.name, object, {
      ...(listed ?? { name }),
      webSockets: "hibernate",
    });
  }

  #running(): Miniflare {
    if (!this.#runtime) throw new Error("The server is not running.");
    return this.#runtime;
  }
}
