// What a first deploy must know, and how the answers are kept.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fail, hasTerminal } from "../terminal.ts";
import { LOCATIONS } from "./account.ts";

/** A plan is nothing but this value of ROWS_PER_DAY. */
export const ROWS_PER_DAY: Record<string, string> = { free: "100000", paid: "0" };

export function askPlan(): Promise<string> {
  return choose("Which Workers plan is your Cloudflare account on?", {
    free: "New rooms stop before the day's allowance runs out",
    paid: "No daily limit. Cloudflare bills for what is used",
  });
}

export async function askLocation(): Promise<string | undefined> {
  const question = "Which region are your players in? The database cannot move later.";
  const answer = await choose(question, { here: "Near this machine", ...LOCATIONS });
  return answer === "here" ? undefined : answer;
}

/** So that an upgrade keeps the plan. The file's other lines stay as they are. */
export function keepRowsPerDay(file: string, rows: string): void {
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const others = text.replace(/^[ \t]*(export +)?ROWS_PER_DAY *=.*\r?\n?/gm, "");
  writeFileSync(file, `ROWS_PER_DAY=${rows}\n${others}`, { mode: 0o600 });
}

/** Takes a choice's name or number. The first is the default. */
async function choose(question: string, choices: Record<string, string>): Promise<string> {
  if (!hasTerminal()) {
    fail(
      `there is no terminal to ask in. Add --plan free or --plan paid and, the first time, --location with one of ${Object.keys(LOCATIONS).join(", ")}. Or add --yes for the defaults.`,
    );
  }
  const names = Object.keys(choices);
  const menu = names.map((name, at) => `  ${at + 1}  ${name.padEnd(5)} ${choices[name]}`);
  console.error(["", question, ...menu].join("\n"));
  const prompt = `Choose 1 to ${names.length} [1]: `;
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt });
  lines.prompt();
  for await (const line of lines) {
    const typed = line.trim().toLowerCase() || "1";
    const choice = names.find((name, at) => typed === name || typed === String(at + 1));
    if (choice) {
      lines.close();
      return choice;
    }
    lines.prompt();
  }
  return fail("stopped, with nothing changed");
}
