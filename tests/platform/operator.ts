// Someone with the package and Node.js, in a folder of their own, and with no Rust.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import type { Environment, Program } from "../support/program.ts";
import { findProgram } from "../support/programs.ts";
import { copyCheckout } from "./checkout.ts";
import { test as base } from "./hosting.ts";

const PROGRAMS = ["node", "npm", "npx", "sh", "tar", "gzip", "head"];

export interface Operator {
  home: string;
  /** Installs the package, in place of any earlier one. */
  install(): void;
  /** Runs a shell line in `home`, where `facecard-site` is a command. */
  type(line: string, env?: Environment): Program;
  /** The same at a terminal, which `Program.answer` types into. */
  typeAtTerminal(line: string, env?: Environment): Program;
}

const IN_TERMINAL =
  "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

/** As npm would, but with the checkout's copy of each dependency that the package names. */
function installOffline(tarball: string, home: string): void {
  const modules = join(home, "node_modules");
  const folder = join(modules, "facecard-site");
  for (const it of [folder, join(modules, ".bin")]) mkdirSync(it, { recursive: true });
  execFileSync("tar", ["-xzf", tarball, "--strip-components=1", "-C", folder]);
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  symlinkSync(join(folder, bin["facecard-site"]), join(modules, ".bin/facecard-site"));
  for (const name of Object.keys(dependencies)) {
    symlinkSync(join(ROOT, "node_modules", name), join(modules, name));
  }
}

export const test = base.extend<{ operator: Operator }, { tarball: string }>({
  tarball: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "fc-"));
      const script = join(copyCheckout(folder), "scripts/package");
      await use(execFileSync(script, [folder], { encoding: "utf8" }).trim());
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  operator: async ({ tarball, folder, run }, use) => {
    // Too long for a socket's whole path.
    const home = join(folder, "the club's own site, in a folder ".repeat(3).trim());
    const tools = join(folder, "tools");
    for (const it of [home, tools]) mkdirSync(it);
    for (const name of PROGRAMS) symlinkSync(String(findProgram(name)), join(tools, name));
    const PATH = `${home}/node_modules/.bin:${tools}`;
    const own = { PATH, FACECARD_DATA: undefined, FACECARD_SHARED: undefined };
    const python = String(
      execFileSync("python3", ["-c", "import sys; print(sys.executable)"]),
    ).trim();
    const operator: Operator = {
      home,
      install() {
        rmSync(join(home, "node_modules"), { recursive: true, force: true });
        if (!process.env.FACECARD_INSTALL) return installOffline(tarball, home);
        const env = { ...process.env, PATH };
        execFileSync("npm", ["install", "--prefix", home, tarball], { env, stdio: "pipe" });
      },
      type: (line, env) => run(["sh", "-c", line], { ...env, ...own }, home),
      typeAtTerminal: (line, env) =>
        run([python, "-c", IN_TERMINAL, "sh", "-c", line], { ...env, ...own }, home),
    };
    operator.install();
    await use(operator);
  },
});
