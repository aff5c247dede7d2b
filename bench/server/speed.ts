// Facecard beside its rivals, in alternating runs.

import { Client } from "../../tests/support/client.ts";
import { type Contender, frameBytes, ours, rival, socketIo } from "./contenders.ts";
import type { Generator } from "./generator.ts";
import { Figure, median, percentile } from "./report.ts";
import { processorMs } from "./usage.ts";

const RUNS = 5;
/** One start is one sample, and now and then it takes thrice as long. */
const COLD_RUNS = 21;
const QUIET_ROOMS = 20;
const BUSY_ROOMS = 200;

export async function lineUp(): Promise<Contender[]> {
  // Rooms wait unread while another server is measured.
  const facecard = await ours({ HEARTBEAT_SECONDS: "600" });
  const bytes = facecard.server ? await frameBytes(facecard.server) : 0;
  console.log(`A table frame is ${bytes} bytes on average.`);
  return [
    facecard,
    await rival("floor", { FRAME_BYTES: String(bytes) }),
    await rival("peer"),
    await socketIo(),
  ];
}

export async function latency(load: Generator, contenders: Contender[]): Promise<void> {
  for (const contender of contenders) await load.open(contender, QUIET_ROOMS);
  await load.rotate(100);
  const [p50, p99] = [
    new Figure("Action to the opponent's view, p50, ms"),
    new Figure("The same, p99, ms"),
  ];
  for (let run = 0; run < RUNS; run++) {
    const times = await load.rotate(50);
    for (const { name } of contenders) {
      p50.add(name, median(times[name] ?? []));
      p99.add(name, percentile(times[name] ?? [], 0.99));
    }
  }
  p50.print();
  p99.print();
}

export async function throughput(load: Generator, contenders: Contender[]): Promise<void> {
  for (const contender of contenders) await load.open(contender, BUSY_ROOMS);
  const rate = new Figure(`Actions a second at ${BUSY_ROOMS} rooms`);
  const processor = new Figure("Processor time an action, ms");
  // The first run warms up.
  for (let run = -1; run < RUNS; run++) {
    for (const contender of contenders) {
      // One action in each room first, since it has hibernated while the others ran.
      await load.together(contender, 1, 1000);
      const [used, started] = [processorMs(contender.pid()), performance.now()];
      const actions = (await load.together(contender, 3, 0)).length;
      if (run < 0) continue;
      rate.add(contender.name, (actions * 1000) / (performance.now() - started));
      processor.add(contender.name, (processorMs(contender.pid()) - used) / actions);
    }
  }
  rate.print();
  processor.print();
}

export async function waking(load: Generator, contenders: Contender[]): Promise<void> {
  const durable = contenders.filter(({ server }) => server);
  const codes = new Map<Contender, string[]>();
  for (const contender of durable) codes.set(contender, await load.open(contender, QUIET_ROOMS));
  const figure = new Figure("First action after hibernation, p50, ms");
  for (let run = -1; run < RUNS; run++) {
    await load.rotate(2);
    for (const [{ server }, rooms] of codes)
      for (const code of rooms) await server?.hibernate(code);
    const times = await load.rotate(1);
    if (run >= 0) for (const { name } of durable) figure.add(name, median(times[name] ?? []));
  }
  figure.print();
}

export async function coldStart(_: Generator, contenders: Contender[]): Promise<void> {
  const first = new Figure("Cold start: a new runtime's first socket to its table, ms");
  const whole = new Figure("The same, from launching the runtime, ms");
  for (let run = 0; run < COLD_RUNS; run++) {
    for (const { name, server, newRoom } of contenders) {
      const [door] = (await newRoom()).doors;
      if (!server || !door) continue;
      await server.stop();
      const launched = performance.now();
      await server.start();
      const ready = performance.now();
      const socket = await new Client(server.url, { cookie: door.cookie }).socket(door.path);
      await socket.next("table");
      first.add(name, performance.now() - ready);
      whole.add(name, performance.now() - launched);
      socket.cut();
    }
  }
  first.print();
  whole.print();
}
