import { cpus, loadavg } from "node:os";
import { fail } from "../../host/terminal.ts";
import { DEPLOYED_LIMITS } from "../../tests/support/server.ts";
import { type Contender, ours } from "./contenders.ts";
import { churn, idleRoom, scale } from "./cost.ts";
import { day, IDLE_ROOM_SECONDS, meteredSites } from "./day.ts";
import { features } from "./features.ts";
import { firstCard } from "./first-card.ts";
import { firstRequest } from "./first-request.ts";
import { Generator } from "./generator.ts";
import { busyHall } from "./hall.ts";
import { entrants, invite } from "./invite.ts";
import { routes } from "./routes.ts";
import { size } from "./size.ts";
import { coldStart, latency, lineUp, throughput, waking } from "./speed.ts";
import { night, rounds } from "./tournament.ts";

type Part = [
  measure: (load: Generator, contenders: Contender[]) => Promise<void>,
  start: () => Promise<Contender[]>,
];

const idle = (seconds: number): Record<string, string> => ({ IDLE_ROOM_SECONDS: String(seconds) });

const PARTS: Record<string, Part> = {
  latency: [latency, lineUp],
  throughput: [throughput, lineUp],
  waking: [waking, lineUp],
  cold: [coldStart, lineUp],
  routes: [routes, async () => [await ours()]],
  features: [features, async () => [await ours()]],
  hall: [busyHall, async () => [await ours({ HEARTBEAT_SECONDS: "600" })]],
  scale: [scale, lineUp],
  churn: [churn, async () => [await ours(idle(10))]],
  rows: [day, meteredSites],
  rounds: [rounds, async () => [await ours(DEPLOYED_LIMITS)]],
  night: [
    night,
    async () => [await ours({ ...DEPLOYED_LIMITS, ...idle(IDLE_ROOM_SECONDS) }, { metered: true })],
  ],
  idle: [idleRoom, async () => [await ours({}, { metered: true })]],
  invite: [invite, entrants],
  size: [size, async () => []],
  "first-request": [firstRequest, async () => []],
  "first-card": [firstCard, async () => []],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const parts = names.map(
  (name) => PARTS[name] ?? fail(`the parts are: ${Object.keys(PARTS).join(" ")}`),
);

console.log(
  `${cpus().length} × ${cpus()[0]?.model}. Each figure is a median (least–most) of its runs.`,
);
for (const [measure, start] of parts) {
  const contenders = await start();
  const load = new Generator();
  try {
    await measure(load, contenders);
    console.log(`  (load average ${loadavg()[0]?.toFixed(1)})`);
  } finally {
    load.stop();
    await Promise.all(contenders.map((contender) => contender.stop()));
  }
}
