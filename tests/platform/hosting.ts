// Fixtures for specs that run the project's own scripts and the self-hosted site.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, freePort } from "../support/index.ts";
import { type Environment, Program } from "../support/program.ts";
import { CloudflareMock } from "./cloudflare-mock.ts";

/** The one change to coturn's configuration: here the relay itself is on loopback. */
export const RELAY_ON_LOOPBACK = ["--allow-loopback-peers", "--allowed-peer-ip=127.0.0.1"];
export const RELAY_READY = /Total auth threads|IO method \(auth thread\)/;

export interface Site {
  program: Program;
  port: number;
  url: string;
}

interface Fixtures {
  /** An empty folder with a path short enough for a socket. */
  folder: string;
  /** Starts a program that knows only PATH, the test's data folder and `env`. */
  run: (command: string[], env?: Environment, cwd?: string) => Program;
  /** Starts the self-hosted site. A test's sites share their ports and data. */
  serve: (env?: Environment) => Promise<Site>;
  cloudflare: CloudflareMock;
  /** The environment of someone who is logged in to the stand-in for Cloudflare. */
  account: Environment;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "fc-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  run: async ({ folder }, use) => {
    const programs: Program[] = [];
    const defaults = {
      PATH: process.env.PATH,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      TMPDIR: folder,
      FACECARD_DATA: join(folder, "data"),
      FACECARD_SHARED: join(folder, "shared"),
    };
    await use((command, env, cwd) => {
      const program = new Program(command, { ...defaults, ...env }, cwd);
      programs.push(program);
      return program;
    });
    await Promise.all(programs.map((program) => program.kill()));
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cloudflare: ({}, use) => use(new CloudflareMock()),

  account: async ({ cloudflare, folder }, use) => {
    const others = Object.entries(process.env).filter(([name]) => !/^(CLOUDFLARE|CF)_/.test(name));
    await use({
      ...Object.fromEntries(others),
      CLOUDFLARE_API_BASE_URL: await cloudflare.listen(),
      CLOUDFLARE_API_TOKEN: CloudflareMock.TOKEN,
      // Away from any real login, and from the account that Wrangler remembers.
      XDG_CONFIG_HOME: folder,
      WRANGLER_CACHE_DIR: folder,
    });
  },

  serve: async ({ run }, use) => {
    const port = await freePort();
    const ports = { PORT: String(port), ISSUER_PORT: String(await freePort()) };
    await use(async (env) => {
      const program = run(["node", "host/serve.ts"], { ...ports, ...env });
      await program.says(/"event":"listening"/);
      return { program, port, url: `http://127.0.0.1:${port}` };
    });
  },
});
