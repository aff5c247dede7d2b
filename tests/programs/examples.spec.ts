// Runs the shell blocks of docs/programs.md as they are written, with this site's address in them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/root.ts";
import { expect, type Server, test } from "../support/index.ts";
import { Program } from "../support/program.ts";
import { programOf } from "./support.ts";

const MANUAL = readFileSync(join(ROOT, "docs/programs.md"), "utf8");

async function run(server: Server, example: string, invite = ""): Promise<Program> {
  const line = new RegExp(`^\\w+ examples/${example} .*${invite ? "invite" : "8787 "}.*$`, "m");
  const command = (line.exec(MANUAL)?.[0] ?? "false")
    .replace("http://localhost:8787", server.url)
    .replace("/r/0427?invite=SECRET", invite);
  const { token } = await programOf(server, await server.guest());
  return new Program(["bash", "-c", command], { ...process.env, FACECARD_TOKEN: token });
}

for (const example of ["player.py", "player.js"]) {
  test(`${example} joins by an invite link, and plays to the end`, async ({ server }) => {
    const host = await server.guest();
    const { code, invite } = await host.openRoom();
    const socket = await host.join(code);
    socket.send({ type: "ready" });
    const program = await run(server, example, `/r/${code}?invite=${invite}`);
    for (let answered = 0; ; ) {
      const { turn, legal } = await socket.tableWhere(
        (table) => table.result || (table.legal && table.turn > answered),
      );
      if (!legal) break;
      socket.send({ type: "bet", turn, chips: legal.min });
      answered = turn;
    }
    const verdict = socket.table.result?.winners.includes(1) ? "won" : "lost";
    expect(await program.succeeds()).toMatch(
      new RegExp(`^(Round \\d+: (bet \\d+|fold ?)\\n)+I ${verdict}\\.\\n$`),
    );
    expect(socket.table.result?.cause).toBe("played_out");
  });

  test(`${example} challenges a bot`, async ({ server }) => {
    const program = await run(server, example);
    // The bot takes its time, so a whole game would take minutes.
    await program.says(/^(Round \d+: .*\n){2}/).finally(() => program.kill());
  });

  test(`${example} says why it was turned away`, async ({ server }) => {
    const code = await (await server.guest()).createRoom();
    const program = await run(server, example, `/r/${code}?invite=stale`);
    expect(await program.fails()).toMatch(/invite/i);
  });
}

test("the manual's commands make a guest and a token", async ({ server }) => {
  const block = /```sh\n(curl [^`]*)```/.exec(MANUAL)?.[1] ?? "false";
  const script = `cd "$(mktemp -d)"; ${block.replaceAll("http://localhost:8787", server.url)}`;
  expect(await new Program(["bash", "-ec", script], process.env).succeeds()).toMatch(
    /"fcp_\w{64}"/,
  );
});
