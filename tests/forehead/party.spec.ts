// Five phones and a big screen round one table, through a whole Party.

import { betLeast, expectDealMark, skipReveal, standings } from "../browser/table.ts";
import { LAN_NAME } from "../call/support/seating.ts";
import { expectAccessible } from "../support/access.ts";
import {
  button,
  expect,
  freshNickname,
  lightLaunchOptions,
  PHONE,
  seatOf,
  test,
} from "../support/index.ts";
import { Handset } from "./handset.ts";

test.use({
  launchOptions: lightLaunchOptions([`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]),
});

const SUITS: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** Nothing that can be read, heard or found on the page names the live card, or draws it at the table. */
async function expectSealed(phone: Handset): Promise<void> {
  const { page, table, seat } = phone;
  const [, rank, suit = ""] = /^(\w+)([SHDC])$/.exec(String(seat.card)) ?? [];
  expect(rank).toBeDefined();
  const name = `${rank === "A" ? "Ace" : rank} of ${SUITS[suit]}`;
  const announced = (await page.locator(".announcer p").allTextContents()).join("\n");
  const thisRound = announced.split(`Round ${table.round}. `).at(-1);
  const { words } = await phone.heard();
  const everything = [await page.content(), await page.title(), ...words].join("\n");
  expect(everything).not.toContain(name);
  expect(thisRound).not.toContain(`${seat.nickname}: `);
  await expect(page.locator(".seat .face-up")).toHaveCount(0);
  for (const card of await phone.card.all()) {
    expect([await card.ariaSnapshot(), await card.textContent()]).toEqual(["", ""]);
  }
}

test("five phones and a screen play a Party by tilt and touch", async ({ player, server }) => {
  test.slow();
  const phone = async (options = {}, speaks = true): Promise<Handset> =>
    Handset.of(await player({ ...PHONE, path: null, ...options }), { speaks });
  // Bo holds his upside down, Cy locks hers, Di's has no voice, and Ed's is on plain http.
  const [ann, bo, cy, di, ed] = await Promise.all([
    phone(),
    phone(),
    phone(),
    phone({}, false),
    phone({ nickname: null }),
  ]);
  const phones = [ann, bo, cy, di, ed];
  const screen = await player({
    nickname: null,
    path: null,
    viewport: { width: 1280, height: 720 },
  });
  const atTurnOf = (next: Handset): Promise<void> =>
    expect(next.page.locator("[data-glows=true]")).toBeVisible();

  await test.step("one tap makes the room, and its QR code lets the others in", async () => {
    await ann.page.goto("/");
    await ann.photograph("home");
    await button(ann.page, "Show a QR code").tap();
    const qr = ann.page.getByRole("img", { name: "QR code of the invite" });
    expect((await qr.boundingBox())?.width).toBeGreaterThan(240);
    await expect(ann.page.getByRole("textbox")).toBeInViewport({ ratio: 1 });
    const invite = new URL(ann.page.url());
    for (const friend of [bo, cy, di]) {
      await friend.page.goto(invite.href);
      await expect(friend.page.getByText("Round one table: your phone is your card")).toBeVisible();
    }
    ed.player.allow(/Cross-Origin-Opener-Policy/);
    await ed.page.goto(`http://${LAN_NAME}:${server.port}${invite.pathname}${invite.search}`);
    await expect(ed.page.getByText("This room is for people round one table")).toBeVisible();
    await ed.photograph("invite");
    await ed.page.getByLabel("Nickname").fill(freshNickname());
    await button(ed.page, "Play as guest").tap();
    await expect(ed.page.getByText("No clock")).toBeVisible();
    expect(await ed.page.evaluate(() => isSecureContext)).toBe(false);
    const link = await ann.player.client.post(`/api/rooms/${ann.table.room.code}/screen`);
    await screen.page.goto(`/screen/${link.json.screen}`);
    await expect(button(ann.page, /Add bot|Video call|Turn on camera/)).toHaveCount(0);
    await ann.photograph("lobby");
    await expectAccessible(ann.page);
  });

  await test.step("the host's settings offer no bot, no listing and no Blackjack", async () => {
    await button(ann.page, "Change settings").tap();
    const form = ann.page.getByRole("dialog");
    await form.getByText("More options").tap();
    await expect(form.getByLabel("No clock")).toBeChecked();
    await ann.photograph("settings");
    await form.getByLabel("Rounds", { exact: true }).fill("5");
    await expect(form.getByText(/Blackjack|Turn time|List on the main page/)).toHaveCount(0);
    await form.locator("[type=submit]").tap();
    await expect(bo.page.getByText("5 rounds")).toBeVisible();
    expect(bo.table.room.settings.turn_seconds).toBe(0);
  });

  await test.step("the practice card asks for each gesture", async () => {
    await button(bo.page, "Practise").tap();
    await bo.expectToSay("Tap for one more chip.");
    await bo.photograph("practice");
    await bo.tap();
    await bo.tap(2);
    await bo.swipe("up");
    await bo.tap();
    await bo.swipe("down");
    await bo.expectToSay("Press and hold to cover the card.");
    await bo.longPress();
    await bo.expectToSay("That is all. You are ready.");
  });

  await test.step("no card shows before its countdown, or on a phone that is still in the hand", async () => {
    await button(ann.page, "Start game").tap();
    for (const one of phones) {
      await expect(button(one.page, "Hold it up")).toBeEnabled();
      await expect(one.card).toHaveCount(0);
      await expectSealed(one);
    }
    await ann.photograph("hand");
    await expectAccessible(ann.page);
    await ann.tilt("inHand");
    await button(ann.page, "Hold it up").tap();
    await expect(ann.screen).toContainText("To your forehead");
    await ann.photograph("count");
    await Promise.all([
      ann.expectToSay("Hold it upright, facing the others"),
      bo.raise("upsideDown"),
      cy.raise(),
      di.raise("rightEdgeUp"),
      ed.raise(),
    ]);
    await expect(ann.card).toHaveCount(0);
    await ann.tilt("onForehead");
    await expect(ann.card).toBeVisible();
    await expect(ed.card).toHaveClass(/two-ended/);
    await expect(screen.page.locator(".seat .face-up")).toHaveCount(0);
  });

  await test.step("Ann dials, takes a fold back, and bets", async () => {
    await atTurnOf(ann);
    for (const fingers of [1, 1, 1, 2]) await ann.tap(fingers);
    await expect(ann.screen).toContainText("+3?");
    await expect(seatOf(screen.page, ann.player.nickname)).toContainText("+3?");
    await ann.photograph("dial");
    await Promise.all([ann.swipe("down"), ann.tap()]);
    await ann.swipe("up");
    await ann.photograph("pending");
    await atTurnOf(bo);
    expect(bo.table.seats[0]).toMatchObject({ bet: 3, folded: false });
    await ann.expectToSay("Done");
    // Whatever her card is, these are the words.
    expect((await ann.heard()).words).toEqual([
      ...["To your forehead", "Hold it upright, facing the others", "Your turn to open."],
      ...["2", "3", "4", "3", "Fold", "Taken back", "Bet 3", "Done"],
    ]);
  });

  await test.step("Ann lowers hers and starts a countdown on Bo, which his touch stops", async () => {
    await ann.tilt("inHand");
    await expect(ann.screen).toHaveCount(0);
    await button(ann.page, /^Hurry /).tap();
    await bo.expectToSay("Are you there? Touch your phone.");
    await expect(ann.page.getByRole("timer")).toBeVisible();
    await bo.photograph("hurried");
    await bo.tap();
    await expect(ann.page.getByRole("timer")).toHaveCount(0);
    await bo.expectToSay("Your turn. 3 to pay.");
    await expectAccessible(bo.page);
    for (const one of phones) await expectSealed(one);
  });

  await test.step("Cy's is locked while Bo matches, and once it wakes she folds and guesses", async () => {
    await cy.lock();
    await bo.swipe("down");
    await bo.expectToSay("Match 3");
    await expect.poll(() => bo.table.to_act, { intervals: [20] }).toBe(2);
    expect([bo.table.seats[2]?.connected, cy.table.to_act]).toEqual([false, 1]);
    await cy.wake();
    await expect(cy.screen).toHaveCount(0);
    await button(cy.page, /^Fold( F)?$/).tap();
    await button(cy.page.getByRole("group", { name: "Take one guess" }), "7").tap();
    await expect(cy.page.getByRole("img", { name: "Guess: 7" })).toBeVisible();
    await expectSealed(cy);
  });

  await test.step("Di hears the price in tones, and Ed covers his by a long press", async () => {
    await atTurnOf(di);
    await di.photograph("sideways");
    await expect.poll(async () => (await di.heard()).tones.join()).toContain("659,880,880,880,880");
    await di.swipe("right");
    await atTurnOf(ed);
    await ed.photograph("two-ended");
    const revealed = screen.page.waitForFunction(
      () => document.querySelectorAll(".seat .face-up").length === 5,
    );
    await ed.swipe("down");
    await ed.longPress();
    await expect.poll(() => ed.table.round).toBe(2);
    const reveal = ed.table.events.find(({ kind }) => kind === "round_ended");
    expect(reveal).toMatchObject({ folded: [2, 4] });
    await revealed;
    // As a phone that slept through the reveal would find it.
    await ed.page.reload();
    await expect(ed.page.locator(".in-hand")).toContainText(/You had an? \w+\. −1, making 29/);
  });

  await test.step("a phone that stays up shows its next card only after another countdown", async () => {
    await bo.expectToSay("Tap for your next card");
    await expect(bo.card).toHaveCount(0);
    await bo.photograph("back");
    await ed.photograph("hand-later");
    await bo.tap();
    await expect(bo.screen).toContainText("To your forehead");
    await expect(bo.card).toBeVisible();
    for (const one of [bo, di]) await one.tilt("inHand");
  });

  await test.step("the game ends by the buttons, verifies, and is marked in history", async () => {
    for (let turn = ann.table.turn; ann.table.phase === "playing"; turn = ann.table.turn) {
      const acting = phones[ann.table.to_act ?? -1] as Handset;
      await expect.poll(() => acting.table.turn, { intervals: [20] }).toBe(turn);
      await skipReveal(acting.page);
      if (acting.table.order === "holdem" && acting === ann) {
        await ann.raise();
        await expect(ann.screen.locator(".face-up")).toHaveCount(2);
        await ann.photograph("holdem");
        await expectSealed(ann);
        await ann.tilt("inHand");
      }
      await betLeast(acting.page);
      await expect
        .poll(() => ann.table.turn !== turn || ann.table.phase === "over", { intervals: [20] })
        .toBe(true);
    }
    for (const { page } of phones) await expect(standings(page)).toBeVisible();
    for (const { page } of [ann, ed]) await expectDealMark(page, "Deal verified");
    await expect(screen.page.locator(".podium")).toBeVisible();
    await ann.page.goto(`/players/${ann.seat.player}`);
    await ann.page.getByRole("link", { name: "Round one table" }).tap();
    await expect(ann.page.locator(".game-date")).toContainText("Round one table");
  });
});
