import { type ChildProcess, execFile } from "node:child_process";
import { program } from "./root.ts";

/** Starts the local sign-in issuer, which the Worker will look for at `url`. */
export function startIssuer(url: string, onFailure: (cause: string) => void): ChildProcess {
  const env = { ...process.env, ISSUER_PORT: new URL(url).port };
  return execFile(process.execPath, [program("local-issuer")], { env }, (error) => {
    if (error && !error.killed && error.signal !== "SIGINT") onFailure(error.message);
  });
}
