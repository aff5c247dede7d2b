// From opening a link to its first screen, with a cold cache on a slow phone network.
// WATERFALL=1 also lists what Facecard's page fetched in the last run.

import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../tests/support/chromium.ts";
import { PHONE, Player } from "../../tests/support/player.ts";
import type { Server } from "../../tests/support/server.ts";
import { openTournament } from "../../tests/support/tournament.ts";
import { type Contender, LAST_RELEASE, lastRelease, ours, rival } from "./contenders.ts";
import type { Generator } from "./generator.ts";
import { Figure } from "./report.ts";

const RUNS = 7;
/** A round trip of 150 ms, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** The wait ends when the element `selector` is there and has `text`. */
interface Link {
  path: string;
  selector: string;
  text?: string;
  /** What else must hold afterwards, and what ends the link's use. */
  finish?(visitor: Player): Promise<unknown>;
}

interface Entrance {
  title: string;
  signedIn: boolean;
  /** The last release lacks it. */
  isNew?: boolean;
  link(server: Server): Promise<Link>;
}

const NAME_BOX = "input[autocomplete=nickname]";

async function inviteLink(server: Server, isSeated: boolean): Promise<Link> {
  const host = await server.guest();
  const code = await host.createRoom();
  const socket = await host.join(code);
  return {
    path: `/r/${code}?invite=${socket.table.room.invite}`,
    ...(isSeated ? { selector: "main", text: host.nickname } : { selector: NAME_BOX }),
    async finish({ page, nickname }) {
      if (isSeated) await page.getByText(nickname).first().waitFor();
      await socket.close();
    },
  };
}

const tournamentLink = async (server: Server): Promise<string> =>
  `/t/${await openTournament(await server.guest())}`;

const ENTRANCES: Entrance[] = [
  {
    title: "Invite link to a seat on slow 4G, signed in, ms",
    signedIn: true,
    link: (server) => inviteLink(server, true),
  },
  {
    title: "The same, until the whole room has loaded and the chat shows, ms",
    signedIn: true,
    link: async (server) => ({ ...(await inviteLink(server, true)), selector: ".line", text: "" }),
  },
  {
    title: "Invite link to the name box, a newcomer, ms",
    signedIn: false,
    link: (server) => inviteLink(server, false),
  },
  {
    title: "A tournament's link to its page, signed in, ms",
    signedIn: true,
    isNew: true,
    link: async (server) => ({ path: await tournamentLink(server), selector: ".night" }),
  },
  {
    title: "A tournament's link to the name box, a newcomer, ms",
    signedIn: false,
    isNew: true,
    link: async (server) => ({ path: await tournamentLink(server), selector: NAME_BOX }),
  },
  {
    title: "/daily to its first table, a visitor, ms",
    signedIn: false,
    isNew: true,
    link: async () => ({ path: "/daily", selector: ".daily-choices button" }),
  },
];

const FLOOR: Link = { path: "/r/0", selector: "main", text: "table" };

export async function entrants(): Promise<Contender[]> {
  return [await ours(), await rival("floor", { FRAME_BYTES: "1500" }), await lastRelease()];
}

export async function invite(_: Generator, contenders: Contender[]): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  for (const { title, signedIn, isNew, link } of ENTRANCES) {
    const figure = new Figure(title);
    let requests = "";
    // The first run warms up.
    for (let run = -1; run < RUNS; run++) {
      for (const { name, server } of contenders) {
        if (!server || (isNew && name === LAST_RELEASE)) continue;
        const { ms, waterfall } = await (name === "floor"
          ? visit(browser, server, FLOOR, false)
          : visit(browser, server, await link(server), signedIn));
        if (run >= 0) figure.add(name, ms);
        if (name === "Facecard") requests = waterfall;
      }
    }
    figure.print();
    if (process.env.WATERFALL) console.log(requests);
  }
  await browser.close();
}

async function visit(browser: Browser, server: Server, link: Link, signedIn: boolean) {
  const visitor = await Player.open(browser, server.url, {
    ...PHONE,
    ...(!signedIn && { nickname: null }),
    path: null,
  });
  const { page, context } = visitor;
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.goto(link.path, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    ({ selector, text }) =>
      document.querySelector(selector)?.textContent?.includes(text) && performance.now(),
    { selector: link.selector, text: link.text ?? "" },
  );
  const [ms, waterfall] = [Number(await shown.jsonValue()), await waterfallOf(page)];
  await link.finish?.(visitor);
  await context.close();
  return { ms, waterfall };
}

function waterfallOf(page: Page): Promise<string> {
  return page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .map(({ startTime, responseEnd, transferSize, name }) => {
        const figures = [startTime, responseEnd, transferSize].map((it) =>
          it.toFixed().padStart(6),
        );
        return `  ${figures[0]} to${figures[1]} ms ${figures[2]} bytes  ${new URL(name).pathname}`;
      })
      .join("\n"),
  );
}
