import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { ROOT } from "../../host/root.ts";

export type Environment = Record<string, string | undefined>;

/** A program in a process group of its own. */
export class Program {
  /** Standard output and standard error, as they came. */
  output = "";
  /** The exit status, once the program and all that share its output have ended. */
  readonly ended: Promise<number | null>;
  readonly #child: ChildProcess;
  #running = true;

  constructor([command = "", ...args]: string[], env: Environment, cwd: string = ROOT) {
    this.#child = spawn(command, args, {
      cwd,
      env,
      detached: true,
    });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        this.output += text;
      });
    }
    this.ended = once(this.#child, "close").then(([status]) => {
      this.#running = false;
      return status;
    });
  }

  get pid(): number {
    return Number(this.#child.pid);
  }

  async says(pattern: RegExp): Promise<RegExpExecArray> {
    await expect
      .poll(() => pattern.test(this.output) || !this.#running, { timeout: 0, intervals: [50] })
      .toBe(true);
    const match = pattern.exec(this.output);
    if (!match) throw new Error(`The program ended without saying ${pattern}:\n${this.output}`);
    return match;
  }

  /** Types a line once the program has asked. */
  async answer(question: RegExp, line: string): Promise<void> {
    await this.says(question);
    this.#child.stdin?.write(`${line}\n`);
  }

  async succeeds(): Promise<string> {
    expect(await this.ended, this.output).toBe(0);
    return this.output;
  }

  async fails(): Promise<string> {
    expect(await this.ended, this.output).toBe(1);
    return this.output;
  }

  /** SIGTERM to the program alone, as Docker sends it. */
  stop(): Promise<number | null> {
    this.#child.kill();
    return this.ended;
  }

  async kill(): Promise<void> {
    if (this.#running) process.kill(-this.pid, "SIGKILL");
    await this.ended;
  }
}
