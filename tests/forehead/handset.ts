// A phone as a hand holds it: tilted through the sensor, and touched through the screen.

import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import type { PartySeat, SeatView, Table } from "../../web/src/protocol.ts";
import { tableOf } from "../browser/table.ts";
import { button } from "../support/page.ts";
import type { Player } from "../support/player.ts";

type PartyFrame = Extract<Table, { game: "indian-poker-party" }>;

const POSES = {
  inHand: { alpha: 0, beta: 30, gamma: 0 },
  onForehead: { alpha: 180, beta: 80, gamma: 0 },
  upsideDown: { alpha: 0, beta: -80, gamma: 0 },
  rightEdgeUp: { alpha: 90, beta: 0, gamma: -80 },
};

interface Point {
  x: number;
  y: number;
}

declare const heard: { words: string[]; tones: number[] };

/** Runs in the page. A headless browser has no voice, so this one only notes its words. */
function listen(speaks: boolean): void {
  const heard = { words: [] as string[], tones: [] as number[] };
  const voice = {
    cancel() {},
    speak: ({ text }: { text: string }) => text && heard.words.push(text),
  };
  Object.defineProperty(window, "speechSynthesis", { value: speaks ? voice : undefined });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.tones.push(this.frequency.value);
    start.call(this, when);
  };
  Object.assign(window, { heard });
}

export class Handset {
  readonly player: Player;
  readonly page: Page;
  /** The card, as the others see it. */
  readonly card: Locator;
  readonly screen: Locator;
  readonly #devtools: CDPSession;
  #expected = 0;

  private constructor(player: Player, devtools: CDPSession) {
    this.player = player;
    this.page = player.page;
    this.card = player.page.locator(".big-card");
    this.screen = player.page.locator(".facing");
    this.#devtools = devtools;
  }

  /** Call it before the page loads. */
  static async of(player: Player, { speaks = true } = {}): Promise<Handset> {
    await player.context.grantPermissions(["accelerometer", "gyroscope"]);
    await player.page.addInitScript(listen, speaks);
    return new Handset(player, await player.context.newCDPSession(player.page));
  }

  get table(): PartyFrame {
    return tableOf(this.player) as unknown as PartyFrame;
  }

  get seat(): SeatView & PartySeat {
    return this.table.seats[this.table.you ?? -1] as SeatView & PartySeat;
  }

  /** Only where `LAYOUT_SHOTS` names a folder. */
  async photograph(name: string): Promise<void> {
    const folder = process.env.LAYOUT_SHOTS;
    if (folder) await this.page.screenshot({ path: `${folder}/forehead-${name}.png` });
  }

  heard(): Promise<typeof heard> {
    return this.page.evaluate(() => heard);
  }

  /** Waits until it has said this, since the last thing that it was expected to say. */
  async expectToSay(words: string): Promise<void> {
    const since = async (): Promise<string[]> => (await this.heard()).words.slice(this.#expected);
    await expect.poll(since, { intervals: [20] }).toContain(words);
    this.#expected += (await since()).indexOf(words) + 1;
  }

  async tilt(pose: keyof typeof POSES): Promise<void> {
    await this.#devtools.send("DeviceOrientation.setDeviceOrientationOverride", POSES[pose]);
  }

  /** Starts the countdown in the hand, and waits for the card. */
  async raise(pose: keyof typeof POSES = "onForehead"): Promise<void> {
    await this.tilt("inHand");
    await button(this.page, /^(Hold it up|이마에 대기)$/).tap();
    // The legend says when the sensor has been heard from.
    const senses = await this.page.evaluate(() => isSecureContext);
    await expect(this.screen).toContainText(senses ? /Lower it|휴대폰 내리기/ : "Long press");
    await this.tilt(pose);
    await expect(this.card).toBeVisible();
  }

  tap(fingers = 1): Promise<void> {
    return this.#touch([Array.from({ length: fingers }, (_, n) => ({ x: 140 + 70 * n, y: 300 }))]);
  }

  /** In the glass's own directions, whichever way up it is held. */
  swipe(way: "up" | "down" | "right"): Promise<void> {
    const step = { up: { x: 0, y: -60 }, down: { x: 0, y: 60 }, right: { x: 60, y: 0 } }[way];
    return this.#touch([0, 1, 2].map((n) => [{ x: 150 + n * step.x, y: 300 + n * step.y }]));
  }

  longPress(): Promise<void> {
    return this.#touch([[{ x: 150, y: 300 }]], () => expect(this.screen).toHaveCount(0));
  }

  /** A locked phone hides its page, loses its socket and runs nothing. */
  async lock(): Promise<void> {
    this.player.allow(/ERR_INTERNET_DISCONNECTED/);
    await this.#hide(true);
    await this.player.context.setOffline(true);
    await this.page.getByText(/Reconnecting|다시 연결하는 중/).waitFor();
    await this.#devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  }

  async wake(): Promise<void> {
    await this.player.context.setOffline(false);
    await this.#devtools.send("Page.setWebLifecycleState", { state: "active" });
    await this.#hide(false);
  }

  #hide(hidden: boolean): Promise<void> {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Sent without waiting between them, so that a busy machine makes no tap a long press. */
  async #touch(steps: Point[][], beforeLifting?: () => Promise<void>): Promise<void> {
    const sent = steps.map((touchPoints, n) =>
      this.#devtools.send("Input.dispatchTouchEvent", {
        type: n === 0 ? "touchStart" : "touchMove",
        touchPoints,
      }),
    );
    if (beforeLifting) await beforeLifting();
    const lifted = this.#devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
    });
    await Promise.all([...sent, lifted]);
  }
}
