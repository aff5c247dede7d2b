import type { Locator, Page } from "@playwright/test";
import type { Client } from "../support/index.ts";

/** A browser with no account. */
export const TELEVISION = { nickname: null, viewport: { width: 1280, height: 720 } };

/** Resolves to the path of the room's new screen link. */
export async function makeLink(host: Client, code: string): Promise<string> {
  return `/screen/${(await host.post(`/api/rooms/${code}/screen`)).json.screen}`;
}

export const faceUp = (page: Page): Locator => page.locator(".seat-card .card-front");
