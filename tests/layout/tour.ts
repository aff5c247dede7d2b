// Takes one viewer through a game at each number of seats, and measures each screen at each size.

import { type Client, expect, freshNickname, type Player, type Socket } from "../support/index.ts";
import { type Measured, measure, settle } from "./measure.ts";

export type Size = readonly [width: number, height: number];

export const PHONE: Size = [390, 844];
export const LAPTOP: Size = [1440, 800];
export const EXTREMES: Size[] = [[320, 568], PHONE, [750, 330], LAPTOP];
export const SIZES: Size[] = [
  ...EXTREMES,
  [360, 640],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1024, 730],
  [1920, 1080],
];

export const GAMES = {
  Classic: { game: "indian-poker", max_players: 8, chips: 100 },
  Party: { game: "indian-poker-party", max_players: 8, chips: 100 },
  Blackjack: { game: "blackjack", max_players: 7, chips: 200 },
};
export type Settings = (typeof GAMES)[keyof typeof GAMES];

/** A page in Chromium or in WebKit. */
export interface Screen {
  evaluate<T>(run: () => T): Promise<Awaited<T>>;
  setViewportSize(size: { width: number; height: number }): Promise<void>;
  screenshot(options: { path: string }): Promise<unknown>;
}

/** As wide as a nickname can be. */
export const longName = (): string => `${freshNickname()}${"W".repeat(16)}`.slice(0, 16);

/** Set `LAYOUT_SHOTS` to a folder to keep a picture of each screen. */
export async function shoot(screen: Screen, name: string): Promise<void> {
  const folder = process.env.LAYOUT_SHOTS;
  if (folder) await screen.screenshot({ path: `${folder}/${name.replaceAll(" ", "-")}.png` });
}

export async function expectLayout(
  screen: Screen,
  what: string,
  sizes: Size[],
  check: (measured: Measured, size: Size) => void = () => {},
): Promise<void> {
  for (const size of sizes) {
    const [width, height] = size;
    const name = `${what} at ${width}x${height}`;
    await screen.setViewportSize({ width, height });
    await screen.evaluate(settle);
    const measured = await screen.evaluate(measure);
    await shoot(screen, name);
    expect.soft(measured.faults, name).toEqual([]);
    check(measured, size);
  }
}

export interface Tour {
  screen: Screen;
  server: { guest(nickname: string): Promise<Client> };
  settings: Settings;
  sizes: Size[];
  /** The numbers of seats to play with. By default, all from two up. */
  seats?: number[];
  /** Seats the viewer, second. */
  enter(code: string): Promise<unknown>;
  /** Turns a rival's camera on, and waits for the viewer to see it. */
  film?(rival: Socket): Promise<void>;
}

/** Resolves to the least share of the window that the other players took, in percent. */
export async function tour({ screen, server, settings, sizes, seats, enter, film }: Tour) {
  const shares: Record<string, number> = {};
  const owner = await server.guest(longName());
  const code = await owner.createRoom({ ...settings, turn_seconds: 120 });
  const host = await owner.join(code);
  await enter(code);
  await host.tableWhere((table) => table.seats.length === 2);
  const rivals = [host];
  let ending = false;
  playAlong(host, () => ending);
  await film?.(host);

  for (let count = 2; count <= settings.max_players; count++) {
    if (count > 2) {
      const rival = await (await server.guest(longName())).join(code);
      rivals.push(rival);
      playAlong(rival, () => ending);
      await film?.(rival);
    }
    if (seats && !seats.includes(count)) continue;
    const what = `${settings.game} for ${count}`;
    ending = false;
    host.send({ type: "start" });
    await expect.poll(() => screen.evaluate(reachFullTurn), { intervals: [50] }).toBe(true);
    if (film) await expect.poll(() => screen.evaluate(facesShown), PATIENTLY).toBe(count - 1);
    await expectLayout(screen, what, sizes, (measured, size) => {
      const least = count > 2 ? 0.4 : size === PHONE ? 0.35 : 0.25;
      const share = film ? measured.video : measured.tiles;
      const at = `${what} at ${size.join("x")}`;
      if (size === PHONE || size === LAPTOP) {
        expect.soft(share, at).toBeGreaterThan(least);
        const kind = `${count > 2 ? "a group" : "one opponent"} at ${size.join("x")}`;
        shares[kind] = Math.min(shares[kind] ?? 100, Math.floor(share * 100));
      }
      const own =
        settings.game === "blackjack" ? { card: count + 1 } : { card: count, pot: 1, seen: 1 };
      expect.soft(measured.counts, at).toMatchObject({ ...own, stack: count, clock: 1, round: 1 });
    });

    ending = true;
    if (settings.game !== "indian-poker") host.send({ type: "last_round" });
    await expect.poll(() => screen.evaluate(playToResult), { intervals: [50] }).toBe(true);
    await expectLayout(screen, `${what} over`, sizes, ({ counts }) => {
      // No card is worn. Blackjack leaves the dealer's hand and your own on the cloth.
      const card = settings.game === "blackjack" ? 2 : 0;
      expect.soft(counts, `${what} over`).toMatchObject({ card, name: count });
    });
  }
  return shares;
}

const PATIENTLY = { intervals: [50], timeout: 30_000 };

const facesShown = (): number =>
  document.querySelectorAll(".seat:not(.you) .call-video.live").length;

/** A rival bets 12 or matches, and stands. To end the game, it bets all that it may. */
export function playAlong(rival: Socket, ending: () => boolean): void {
  let played = "";
  rival.ws.on("message", (frame) => {
    const { type, legal, turn } = JSON.parse(String(frame));
    if (type !== "table" || !legal || played === turn) return;
    played = turn;
    const chips = ending() ? legal.max : Math.min(Math.max(legal.min, 12), legal.max);
    rival.send(legal.max === undefined ? { type: "stand", turn } : { type: "bet", turn, chips });
  });
}

/** Plays on until the viewer has cards in front of them, a bet to answer and every button. */
export function reachFullTurn(): boolean {
  const press = (selector: string) => document.querySelector<HTMLElement>(selector)?.click();
  if (document.querySelector(".bet-controls .match, .choice-row .stand")) return true;
  press(".continue, .play-controls [type=submit]");
  return false;
}

export function playToResult(): boolean {
  const press = (selector: string) => document.querySelector<HTMLElement>(selector)?.click();
  press(".play-controls .most");
  press(".continue, .play-controls :is([type=submit], .stand)");
  return document.querySelector(".standings") !== null;
}

export const playUntil = ({ page }: Player, reached: () => boolean) =>
  expect.poll(() => page.evaluate(reached), { intervals: [50] }).toBe(true);
