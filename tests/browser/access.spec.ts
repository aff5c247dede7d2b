import type { Page } from "@playwright/test";
import { AUDIENCES, expectAccessible } from "../support/access.ts";
import { button, expect, MOVING, test } from "../support/index.ts";
import { amountBox, duel, playOut } from "./table.ts";

async function tabTo(page: Page, name: string): Promise<void> {
  const target = button(page, name);
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${name}`);
}

for (const [locale, device] of AUDIENCES) {
  test(`axe finds nothing on any screen in ${locale}`, async ({ player, server }) => {
    test.slow();
    const { page } = await player({ nickname: null, locale, ...device });
    const reach = async (selector: string, where: string) => {
      await page.locator(selector).first().waitFor();
      await expectAccessible(page, where);
    };
    const nickname = page.locator("[autocomplete=nickname]");
    await nickname.press("Enter");
    await reach("[role=alert]", "sign-in, with an error");
    await nickname.fill(`axe ${locale}`);
    await nickname.press("Enter");
    await reach(".ways", "main page");
    await page.locator(".page-footer a").first().click();
    await reach(".rules", "rules");
    await page.goto("/r/123456789");
    await reach("[role=alert]", "refusal");
    await page.locator(".brand").click();
    await page.getByRole("button", { name: /Create a room|방 만들기/ }).click();
    await page.locator(".number-settings input").first().fill("120");
    await reach("dialog", "create form");
    await page.locator("dialog [type=submit]").click();
    await reach(".lobby", "lobby");

    const code = await page.locator(".room-code").innerText();
    const socket = await (await server.guest()).join(code);
    socket.send({ type: "chat", text: "hello" });
    await page.locator(".dock .primary").click();
    await reach(".clock.yours", "your turn");
    await page.locator(".top-tools > button").last().click();
    await reach("dialog", "menu");
    await page.keyboard.press("Escape");
    await page.locator("button.seat-plate").click();
    await reach("dialog", "player");
    await page.keyboard.press("Escape");
    socket.send({ type: "leave" });
    await reach(".standings", "result");
    await page.locator(".leave").click();
    await page.locator(".other-ways button").click();
    await page.locator(".clock.yours").waitFor();
    await reach(".coach", "guided game");
  });
}

test("a whole game is played by keyboard, and all of it is announced", async ({
  player,
  server,
}) => {
  const [ann, rival] = await Promise.all([player({ path: null }), server.guest()]);
  const { page } = ann;
  const code = await ann.client.createRoom({ chips: 10, turn_seconds: 120 });
  await page.goto(`/r/${code}`);
  await button(page, "Add bot").waitFor();
  const socket = await rival.join(code);
  socket.ws.on("message", (frame) => {
    const { legal, turn } = JSON.parse(String(frame));
    if (legal) socket.send({ type: "bet", turn, chips: legal.min });
  });
  const announced = page.locator(".announcer[aria-live=polite]");

  await tabTo(page, "Start game");
  await page.keyboard.press("Enter");
  await expect(announced).toContainText(
    new RegExp(
      `Your turn. You see ${rival.nickname}: \\w+. The pot is 2 and you have 9. Add 1 to 9`,
    ),
  );
  for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
  await expect(amountBox(page)).toHaveValue("2");
  await tabTo(page, "Bet 2");
  await page.keyboard.press("Space");
  await expect(announced).toContainText(`${rival.nickname} matches 2.`);
  await expect(announced).toContainText(/takes 6|pot of 6 stays/);
  await expect(page.locator(".dock")).toBeFocused();

  await playOut([page], async () => {
    await page.keyboard.press("a");
    await page.keyboard.press("b");
  });
  await expect(announced).toContainText(/wins the game|share the win/);
  await expect(page.locator(".result h2")).toBeFocused();
  await tabTo(page, "Rematch");
});

test("nothing moves for a player who asks for reduced motion", async ({ player, server }) => {
  const ann = await player({ path: null, ...MOVING });
  await duel(ann, await server.guest());
  // Found and read in one step: an element that leaves the page in between has no style.
  const moving = () =>
    ann.page.locator(".room").evaluate((room) => {
      const styles = [...room.querySelectorAll("*")].map((element) => getComputedStyle(element));
      return styles.filter((s) => s.animationName !== "none" || s.transitionDuration !== "0s")
        .length;
    });
  expect(await moving()).toBeGreaterThan(0);
  await ann.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});
