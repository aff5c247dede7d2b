// What Facecard uses at a human pace: memory as rooms come and go, and wakes.

import { setTimeout } from "node:timers/promises";
import type { Server } from "../../tests/support/server.ts";
import type { Contender } from "./contenders.ts";
import type { Generator } from "./generator.ts";
import { median, percentile, rounded } from "./report.ts";
import { residentKiB } from "./usage.ts";

export const HUMAN_PACE_MS = 3000;
/** The runtime hibernates a room after ten quiet seconds. */
export const QUIET_MS = 15_000;

/** The rivals show what the runtime itself costs. */
export async function scale(load: Generator, contenders: Contender[]): Promise<void> {
  console.log(`\nOne action in each room every ${HUMAN_PACE_MS} ms`);
  for (const contender of contenders.filter(({ server }) => server)) {
    let rooms = 0;
    const measure = async (total: number, seconds: number): Promise<number[]> => {
      await load.open(contender, total - rooms);
      rooms = total;
      // Starts the new rooms' games.
      await load.together(contender, 3, HUMAN_PACE_MS);
      return load.together(contender, seconds, HUMAN_PACE_MS);
    };
    await load.open(contender, 10);
    await load.together(contender, 5, 40);
    await load.close(contender);
    const empty = residentKiB(contender.pid());
    for (const total of [100, 1000]) {
      const times = await measure(total, 15);
      const each = (residentKiB(contender.pid()) - empty) / total;
      const figures = `p50 ${rounded(median(times))} ms, p99 ${rounded(percentile(times, 0.99))} ms`;
      console.log(
        `  ${contender.name.padEnd(10)} ${total} rooms: ${figures}, ${rounded(each)} KiB a room`,
      );
    }
    await load.close(contender);
  }
}

export async function churn(load: Generator, contenders: Contender[]): Promise<void> {
  console.log("\nResident MiB after each wave of 100 rooms has opened, played a game and closed");
  for (const contender of contenders) {
    const sizes = [];
    for (let wave = 0; wave < 12; wave++) {
      await load.open(contender, 100);
      await load.finish(contender, 100);
      await load.close(contender);
      await setTimeout(QUIET_MS);
      sizes.push(Math.round(residentKiB(contender.pid()) / 1024));
    }
    console.log(`  ${contender.name.padEnd(10)} ${sizes.join(" ")}`);
  }
}

export async function idleRoom(_: Generator, [facecard]: Contender[]): Promise<void> {
  const server = facecard?.server;
  if (!server) return;
  const host = await server.guest();
  const socket = await host.join(await host.createRoom());
  await setTimeout(1000);
  server.log = "";
  for (let beat = 0; beat < 6; beat++) {
    await setTimeout(QUIET_MS);
    socket.send({ type: "ping" });
    await socket.next("pong");
  }
  const [wakes, alarms] = [metered(server, "wake"), metered(server, "alarm")];
  socket.send({ type: "chat", text: "Anyone?" });
  await socket.next("chat");
  await setTimeout(1000);
  console.log(`\nA lobby with one player and only heartbeats for ${(6 * QUIET_MS) / 1000} s`);
  console.log(`  woken ${wakes} times, ${alarms} alarms set`);
  console.log(
    `  the next message found it ${metered(server, "wake") > wakes ? "hibernated" : "awake"}`,
  );
  socket.cut();
}

/** The sum of what rivals/metered.ts has printed. */
export function metered(server: Server, what: string): number {
  const lines = [...server.log.matchAll(new RegExp(`meter ${what} (\\d+)`, "g"))];
  return lines.reduce((sum, [, count]) => sum + Number(count), 0);
}
