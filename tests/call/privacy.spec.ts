import { button, expect, expectMesh, face, joinCall, seatOf, test } from "./support/index.ts";

test("both are asked about someone who came by code, and nothing flows before", async ({
  host,
  guest,
}) => {
  const ana = await host();
  const ben = await guest(`/r/${ana.code}`);
  for (const { page } of [ana, ben]) await joinCall(page);
  await expect(ana.page.getByText(`Share video and sound with ${ben.nickname}?`)).toBeVisible();
  await button(ben.page, "Allow").click();
  await button(ana.page, "No").click();
  await expect(ben.page.getByText(`Waiting for ${ana.nickname}`)).toBeVisible();
  await expect(button(ana.page, "No")).toBeHidden();
  for (const { page, frames } of [ana, ben]) {
    expect(await page.evaluate(() => probe.made.length)).toBe(0);
    expect(frames.join()).not.toMatch(/"type":"(signal|ice_servers)"/);
  }

  await seatOf(ana.page, ben.nickname).getByRole("button").click();
  const share = ana.page.getByLabel("Share video and sound");
  await share.click();
  await expectMesh([ana, ben]);
  await ben.page.reload();
  await expect(face(ben.page, ana.nickname)).toBeVisible();
  await expect(ana.page.getByRole("dialog").locator(".call-video.live")).toBeVisible();

  await ana.page.getByRole("checkbox", { name: /^Block/ }).click();
  await expect(share).not.toBeChecked();
  await expect.poll(() => ana.page.evaluate(() => probe.open().length)).toBe(0);
  await expect(seatOf(ben.page, ana.nickname).locator("video")).toHaveCount(0);
});

test("with no relay, hiding one's address sends no candidate, and both are told why", async ({
  host,
  guest,
}) => {
  const ana = await host();
  const ben = await guest(ana.link);
  await joinCall(ana.page);
  await joinCall(ben.page, { hideAddress: true });
  const noRelay = "takes a relay. This site has no relay server.";
  await expect(ben.page.getByText(`Hiding your address ${noRelay}`)).toBeVisible();
  await expect(ana.page.getByText(`hides their address, which ${noRelay}`)).toBeVisible({
    timeout: 60_000,
  });
  expect(ana.frames.join()).not.toContain("candidate:");
});
