import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../../host/root.ts";
import type { Contender } from "./contenders.ts";

const PROGRAM = resolve(
  ROOT,
  process.env.CARGO_TARGET_DIR ?? "target",
  "simulation/examples/server_load",
);

/** The native load generator of load/main.rs. Times are in milliseconds. */
export class Generator {
  readonly #child = spawn(PROGRAM, { stdio: ["pipe", "pipe", "inherit"] });
  readonly #answers = createInterface(this.#child.stdout)[Symbol.asyncIterator]();

  /** Resolves to the new rooms' codes. */
  async open(contender: Contender, count: number): Promise<string[]> {
    const codes: string[] = [];
    while (codes.length < count) {
      const { code, doors } = await contender.newRoom();
      await this.#ask({ do: "open", server: contender.name, rooms: [doors] });
      codes.push(code);
    }
    return codes;
  }

  rotate(passes: number): Promise<Record<string, number[]>> {
    return this.#ask({ do: "rotate", passes });
  }

  async together({ name }: Contender, seconds: number, everyMs: number): Promise<number[]> {
    return (
      (await this.#ask({ do: "together", server: name, seconds, every_ms: everyMs }))[name] ?? []
    );
  }

  async finish({ name }: Contender, everyMs: number): Promise<number[]> {
    return (await this.#ask({ do: "finish", server: name, every_ms: everyMs }))[name] ?? [];
  }

  async close({ name }: Contender): Promise<void> {
    await this.#ask({ do: "close", server: name });
  }

  stop(): void {
    this.#child.kill();
  }

  async #ask(command: object): Promise<Record<string, number[]>> {
    this.#child.stdin.write(`${JSON.stringify(command)}\n`);
    const { value, done } = await this.#answers.next();
    if (done) throw new Error("The load generator stopped.");
    return JSON.parse(value);
  }
}
