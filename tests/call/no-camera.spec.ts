import type { Page } from "@playwright/test";
import { freshNickname, launchOptions } from "../support/index.ts";
import { button, expect, LAN_NAME, openCallDialog, test } from "./support/index.ts";

// The whole browser, because only that has permissions to deny.
test.use({ launchOptions: launchOptions([`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]) });

const faults = {
  "denied: The camera is blocked": { permissions: [] },
  "absent: No camera was found": {
    prepare: () => {
      navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException("", "NotFoundError"));
    },
  },
};

async function expectCauseAndPlay(page: Page, cause: string): Promise<void> {
  const dialog = await openCallDialog(page);
  await button(dialog, "Camera").click();
  await expect(dialog.getByRole("alert")).toContainText(cause);
  await button(dialog, "Watch without sending").click();
  await button(page, "Add bot").click();
  await button(page, "Start game").click();
  await expect(button(page, "Fold")).toBeVisible();
}

for (const [fault, options] of Object.entries(faults)) {
  const [name, cause = ""] = fault.split(": ");
  test(`a camera that is ${name} is named, and the game plays on`, async ({ host }) => {
    await expectCauseAndPlay((await host({}, options)).page, cause);
  });
}

test("plain http on a LAN is named, and the game plays on", async ({ player, server }) => {
  const visitor = await player({ nickname: null, path: null });
  const { page } = visitor;
  visitor.allow(/Cross-Origin-Opener-Policy/);
  const lan = `http://${LAN_NAME}:${server.port}`;
  await page.goto(lan);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const code = await page.evaluate(async (nickname) => {
    const post = (path: string, body: object) =>
      fetch(path, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      });
    await post("/api/guest", { nickname });
    return (await (await post("/api/rooms", { game: "indian-poker" })).json()).code;
  }, freshNickname());
  await page.goto(`${lan}/r/${code}`);
  await expectCauseAndPlay(page, "only to https pages");
});
