// Sets up rooms in which a browser sits with plain sockets.

import type { Locator, Page } from "@playwright/test";
import { button, expect, type Player, type Server, type Socket } from "../support/index.ts";
import { chat } from "./table.ts";

export const PARTY = { game: "indian-poker-party" };

export interface Invited {
  code: string;
  invite: string;
}

export const rail = (page: Page): Locator => page.getByRole("region", { name: "The rail" });

export async function follow({ page }: Player, { code, invite }: Invited): Promise<void> {
  await page.goto(`/r/${code}?invite=${invite}`);
  await expect(chat(page)).toBeVisible();
}

/** Makes a room with a slow clock, and opens it in the player's browser. */
export async function hostFriends(player: Player, settings: object = {}): Promise<Invited> {
  const room = await player.client.openRoom({ turn_seconds: 120, ...settings });
  await follow(player, room);
  return room;
}

/** A new guest comes by the link, on a plain socket. */
export async function friend(
  server: Server,
  { code, invite }: Invited,
): Promise<Socket & { nickname: string }> {
  const client = await server.guest();
  const socket = await client.join(code, { query: `?invite=${invite}` });
  return Object.assign(socket, { nickname: client.nickname });
}

/** A plain socket makes a room with a slow clock, and is its host. */
export async function socketHost(server: Server, settings: object = {}) {
  const client = await server.guest();
  const room = await client.openRoom({ turn_seconds: 120, ...settings });
  const host = Object.assign(await client.join(room.code), { nickname: client.nickname });
  return { room, host };
}

export async function fromMenu(page: Page, name: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), name).click();
}

/** Everyone folds, and the page folds or stands, until it shows the result. */
export async function foldOut(page: Page, sockets: Socket[]): Promise<void> {
  const folded = new Set<number>();
  const step = (): Promise<boolean> => {
    for (const socket of sockets) {
      const { legal, turn } = socket.table;
      if (legal && !folded.has(turn)) socket.send({ type: "fold", turn });
      if (legal) folded.add(turn);
    }
    return page.evaluate(() => {
      for (const it of document.querySelectorAll<HTMLElement>(".dock button")) {
        if (/^(Fold(?! ahead)|Stand|Continue)/.test(it.textContent)) it.click();
      }
      return document.querySelector(".standings") !== null;
    });
  };
  await expect.poll(step, { timeout: 60_000, intervals: [50] }).toBe(true);
}
