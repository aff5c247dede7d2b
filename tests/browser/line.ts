// A faulty line between a page and its rooms.

import { expect, type Locator, type Page, type WebSocketRoute } from "@playwright/test";

export const MOVES = ["bet", "fold", "hit", "stand", "double", "split", "guess"];

export interface Line {
  /** While set, frames vanish and nothing says so. */
  cut: boolean;
  /** While set, only the room's frames do. */
  deaf: boolean;
  /** While set, the page's move waits on the line. All else passes. */
  holding: boolean;
  /** The type of each message that the page sent. */
  sent: string[];
  sockets: WebSocketRoute[];
  /** Lets the waiting move through, with these fields changed. */
  release(change?: object): Promise<void>;
  /** Drops the connection, and the waiting move with it. */
  lose(): Promise<void>;
  /** Sends the room a message as if the page had. */
  send(message: object): void;
}

export async function tap(page: Page): Promise<Line> {
  let room: WebSocketRoute | undefined;
  const held: object[] = [];
  const takeHeld = async (): Promise<object | undefined> => {
    await expect.poll(() => held, { intervals: [10] }).toHaveLength(1);
    line.holding = false;
    return held.pop();
  };
  const line: Line = {
    cut: false,
    deaf: false,
    holding: false,
    sent: [],
    sockets: [],
    release: async (change) => line.send({ ...(await takeHeld()), ...change }),
    lose: () => takeHeld().then(() => line.sockets.at(-1)?.close({ code: 1001 })),
    send: (message) => room?.send(JSON.stringify(message)),
  };
  await page.routeWebSocket(/\/api\/rooms\//, (socket) => {
    line.sockets.push(socket);
    // One that was opened on a dead line never comes to life.
    if (line.cut) return socket.onMessage(() => {});
    const server = socket.connectToServer();
    room = server;
    // A room closes a socket that it refuses, and writing to that would log an error in the page.
    const admission = Promise.withResolvers<void>();
    socket.onMessage((frame) => {
      const message = JSON.parse(String(frame));
      line.sent.push(message.type);
      if (line.holding && MOVES.includes(message.type)) held.push(message);
      else if (!line.cut) void admission.promise.then(() => server.send(frame));
    });
    server.onMessage((frame) => {
      if (JSON.parse(String(frame)).type === "table") admission.resolve();
      if (!line.cut && !line.deaf) socket.send(frame);
    });
  });
  return line;
}

export const lost = (page: Page): Locator => page.getByText("Connection lost");

/** The page, whose clock must be installed, notices that its line is dead. */
export async function noticeLoss(page: Page): Promise<void> {
  await expect(async () => {
    await page.clock.fastForward(7000);
    await expect(lost(page)).toBeVisible({ timeout: 1000 });
  }).toPass();
}

export async function mend(page: Page, line: Line): Promise<void> {
  [line.cut, line.deaf] = [false, false];
  await expect(async () => {
    await page.clock.fastForward(3000);
    await expect(lost(page)).toBeHidden({ timeout: 1000 });
  }).toPass();
}
