// Gives cameras to players who are only sockets. One page holds all their peer connections, so a
// full table of real video costs two pages rather than eight.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, expect, type Page } from "@playwright/test";
import type { ServerMessage, SignalTo } from "../../../web/src/protocol.ts";
import { button } from "../../support/page.ts";
import type { Socket } from "../../support/socket.ts";
import { face, type Joining, joinCall } from "./steps.ts";
import { installCameras, type Shot } from "./studio-page.ts";

/** Both are works of the US government, in the public domain. */
const PORTRAITS = {
  /** Cut from NASA's portrait of Eileen Collins, as scikit-image distributes it. */
  collins: "portrait.jpg",
  /** Cut from the US Navy's portrait of Grace Hopper, by James S. Davis, as Matplotlib distributes it. */
  hopper: "hopper.jpg",
};

export interface Filming extends Partial<Omit<Shot, "jpeg">> {
  /** By default the rivals take turns, and every second pair is mirrored. */
  portrait?: keyof typeof PORTRAITS;
  /** What the rival tells the room. No sound is sent. */
  microphone?: boolean;
}

export interface Studio {
  /** Puts a seated rival in the call, with a camera. They agree to everyone. */
  film(rival: Socket, filming?: Filming): Promise<void>;
  /** Waits until `page`, which is in the call, shows every seated rival's video. It allows each. */
  seenBy(page: Page): Promise<void>;
  /** Joins `page` to the call, by default only to watch, and waits as `seenBy` does. */
  showTo(page: Page, joining?: Joining): Promise<void>;
  /** Throws if a connection could not be made. */
  close(): Promise<void>;
}

/** A studio serves one room. */
export async function openStudio(browser: Browser): Promise<Studio> {
  const context = await browser.newContext({ permissions: ["camera"] });
  const stage = await context.newPage();
  const rivals = new Map<number, Socket>();
  const failures: unknown[] = [];
  await stage.exposeFunction("sendSignal", (rival: number, signal: SignalTo) =>
    rivals.get(rival)?.send({ type: "signal", ...signal }),
  );
  await stage.evaluate(installCameras);

  const pass = async (rival: number, message: ServerMessage): Promise<void> => {
    if (message.type === "call") {
      const viewers = message.peers.filter(({ member }) => !rivals.has(member));
      for (const { member, consent } of viewers) {
        if (consent !== "asked") continue;
        rivals.get(rival)?.send({ type: "call_agree", member, agree: true });
      }
      await stage.evaluate((it) => cameras.follow(it.rival, it.viewers), { rival, viewers });
    } else if (message.type === "signal") {
      await stage.evaluate((it) => cameras.receive(it.rival, it.message), { rival, message });
    }
  };

  const inCall = (): Socket[] =>
    [...rivals.values()].filter((it) => !it.closeEvent && it.all("call").at(-1)?.joined);

  const seenBy = async (page: Page): Promise<void> => {
    const allow = button(page, /^(Allow|허용)$/);
    const stillDark = async (): Promise<string[]> => {
      if (failures.length > 0) throw failures[0];
      await allow.evaluateAll((found) => (found[0] as HTMLElement | undefined)?.click());
      const names = inCall().flatMap(({ table }) => table.seats[table.you ?? -1]?.nickname ?? []);
      const live = await Promise.all(names.map((name) => face(page, name).count()));
      return names.filter((_, n) => !live[n]);
    };
    await expect.poll(stillDark, { timeout: 90_000, intervals: [100] }).toEqual([]);
  };

  return {
    seenBy,

    async film(socket, { portrait, microphone = true, ...shot } = {}) {
      const rival = socket.table.member;
      if (rival === null) throw new Error("A spectator cannot join the call.");
      const file = PORTRAITS[portrait ?? (rivals.size % 2 ? "hopper" : "collins")];
      const usual = { width: 320, height: 240, framesPerSecond: 3, mirrored: rivals.size % 4 > 1 };
      const jpeg = readFileSync(join(import.meta.dirname, file), "base64");
      rivals.set(rival, socket);
      await stage.evaluate((it) => cameras.add(it.rival, it.shot), {
        rival,
        shot: { ...usual, ...shot, jpeg },
      });
      let passed = Promise.resolve();
      socket.ws.on("message", (frame) => {
        passed = passed
          .then(() => pass(rival, JSON.parse(String(frame))))
          .catch((cause) => void failures.push(cause));
      });
      socket.send({ type: "call_join", camera: true, microphone });
      await socket.next("call", ({ joined }) => joined);
    },

    async showTo(page, joining = { camera: false, microphone: false }) {
      await joinCall(page, joining);
      await seenBy(page);
    },

    async close() {
      const early = [...failures];
      await context.close();
      if (early.length > 0) throw early[0];
    },
  };
}
