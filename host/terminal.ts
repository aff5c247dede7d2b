import { resolve } from "node:path";

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** A path as it was typed. The checkout's scripts move to its root, and say where they came from. */
export function fromCaller(path: string): string {
  return resolve(process.env.CALLER_FOLDER ?? ".", path);
}

export function say(message: string): void {
  console.error(`facecard: ${message}`);
}

export function fail(message: string): never {
  say(message);
  process.exit(1);
}

/** An error's message with its causes, since `fetch` says only that it failed. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const message = error.message || (error as NodeJS.ErrnoException).code;
  return error.cause ? `${message}: ${explain(error.cause)}` : String(message);
}
