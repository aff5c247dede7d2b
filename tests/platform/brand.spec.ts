import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sharp from "sharp";
import { writePages } from "../../host/pages.ts";
import { ROOT } from "../../host/root.ts";
import { expectAccessible } from "../support/access.ts";
import { bundle } from "../support/bundle.ts";
import { button, expect, freePort, PHONE, test } from "../support/index.ts";

const SITE_NAME = `</title><b>"달빛" & Co $& night cards</b>`;

test("the name, logo, colour and contact reach every place, as text", async ({
  player,
  startServer,
}) => {
  const create = { width: 96, height: 96, channels: 3, background: "teal" } as const;
  let logo = await sharp({ create }).png().toBuffer();
  const host = createServer((_, reply) => reply.end(logo));
  const port = await freePort();
  await once(host.listen(port, "127.0.0.1").unref(), "listening");
  const server = await startServer({
    SITE_NAME,
    SITE_LOGO: `http://127.0.0.1:${port}/logo.png`,
    SITE_ACCENT: "#0033aa",
    SITE_CONTACT: "host@cards.example",
  });
  const { page, client } = await player({ server, path: null, ...PHONE });
  for (const path of ["/", "/rules", `/r/${await client.createRoom()}`, "/no-such-page"]) {
    await page.goto(path);
    await page.getByRole("heading").first().waitFor({ state: "attached" });
    await expect.poll(() => page.title()).toContain(SITE_NAME);
    await expectAccessible(page);
    expect(await page.content(), path).not.toContain("Facecard");
    await expect(page.locator("[property='og:site_name']")).toHaveAttribute("content", SITE_NAME);
  }
  const brand = page.getByRole("link", { name: SITE_NAME });
  await expect(brand.locator("img")).toHaveJSProperty("naturalWidth", 96);
  const contact = page.getByRole("link", { name: "Contact" });
  await expect(contact).toHaveAttribute("href", "mailto:host@cards.example");
  await page.goto("/");
  await expect(page.locator(".primary").first()).toHaveCSS(
    "background-color",
    /^rgb\(13., 15., 21.\)/,
  );

  const manifest = (await client.get("/manifest.webmanifest")).json;
  expect(manifest).toMatchObject({ name: SITE_NAME, theme_color: "#0033aa" });
  const preview = /"og:image" content="(.*?)"/.exec((await client.get("/r/0427")).text)?.[1];
  expect(preview).toBe(server.url + manifest.icons[0].src);
  expect((await client.get(preview ?? "")).bytes).toEqual(logo);

  logo = Buffer.from("<svg onload='alert(1)'/>");
  expect((await client.get(preview ?? "")).headers.get("location")).toBe("/icon-512.png");
  await expect.poll(() => server.log).toMatch(/SITE_LOGO: A picture must be/);
  host.close();
});

function pageWith(vars: Record<string, string>): string {
  const folder = test.info().outputPath("site");
  writePages(folder, vars);
  return readFileSync(join(folder, "index.html"), "utf8");
}

test("only what is set is written in, and a dark accent is lightened", () => {
  const built = readFileSync(join(ROOT, "web/dist/index.html"), "utf8");
  expect(pageWith({ SITE_NAME: " ", SITE_ACCENT: '"><b>', PUBLIC_URL: "?" })).toBe(built);
  const named = pageWith({ SITE_NAME: "/preview.jpg</head>", SITE_CONTACT: 'Facecard "<i>' });
  expect(named).toContain("<title>/preview.jpg&#60;/head&#62;</title>");
  expect(named).toContain('name="contact" content="Facecard &#34;&#60;i&#62;"');
  expect(named).toMatch(/"og:image" content="\/icon-512.png".*"twitter:card" content="summary"/s);
  const accents = { "#7FD1FF": "#7fd1ff", fa0: "#ffaa00", "#000": "#9c9c9c" };
  for (const [SITE_ACCENT, shown] of Object.entries(accents)) {
    expect(pageWith({ SITE_ACCENT })).toContain(`name="accent" content="${shown}"`);
  }
});

test("every page but an invite or a tournament loads, with its name, once the day's requests have run out", async ({
  player,
  startServer,
}, info) => {
  const spent = info.outputPath("spent.js");
  writeFileSync(
    spent,
    `export class Room {}
    export class Hall {}
    export class Tournament {}
    export default { fetch: () => new Response("error code: 1027", { status: 429 }) };`,
  );
  const server = await startServer({ SITE_NAME }, await bundle(spent, info.outputPath("worker")));
  const visitor = await player({ server, nickname: null, path: null });
  const { page, client } = visitor;
  // The big screen needs no session, so it tries its socket at once.
  visitor.allow(/WebSocket connection to .*api.screen.socket.* 429/);
  const routes = readFileSync(join(ROOT, "web/src/app/routes.ts"), "utf8");
  const paths = [...routes.matchAll(/path: "(.*?)"/g)].map(([, it = ""]) => it.replace(":", ""));
  expect(paths).toEqual(expect.arrayContaining(["/", "/rules", "/r/code"]));
  for (const path of paths.filter((it) => it !== "/r/code" && it !== "/t/id")) {
    expect((await page.goto(path))?.status(), path).toBe(200);
    await expect(page.getByRole("heading").first(), path).toBeAttached();
    expect(await page.title(), path).toContain(SITE_NAME);
  }
  expect((await client.get("/manifest.webmanifest")).json.name).toBe(SITE_NAME);
  for (const path of ["/r/0427", "/api/me"]) expect((await client.get(path)).status).toBe(429);
});

test("an address in any setting may have an international domain name", async ({ startServer }) => {
  const address = "https://카드.example";
  const server = await startServer({
    PUBLIC_URL: address,
    CLOUDFLARE_TURN_API: address,
    CLOUDFLARE_TURN_KEY_ID: "id",
    CLOUDFLARE_TURN_API_TOKEN: "token",
  });
  const page = await (await fetch(server.url)).text();
  expect(page).toContain(`content="${new URL(address).origin}/preview.jpg"`);
});

test("the privacy page follows the settings, in both languages", async ({
  player,
  startServer,
}) => {
  const { page: plain } = await player({ nickname: null, path: "/privacy" });
  await expect(plain.getByRole("main")).toContainText(/no relay.*has not given a contact/);
  await expect(plain.getByRole("main")).not.toContainText("If you sign in");

  const server = await startServer({
    SITE_CONTACT: "javascript:alert(1) <i>Ask Ana</i>",
    SESSION_DAYS: "12",
    KAKAO_CLIENT_ID: "id",
    KAKAO_CLIENT_SECRET: "secret",
    TURN_URLS: "turn:127.0.0.9:3478?transport=udp,turn:127.0.0.9:3478?transport=tcp",
    TURN_SECRET: "secret",
  });
  const { page } = await player({ server, nickname: null, locale: "ko-KR" });
  await page.getByRole("link", { name: "개인정보 처리방침" }).click();
  const main = page.getByRole("main");
  await expect(main).toContainText(/12일.*Kakao.*: 127\.0\.0\.9로그인.*<i>Ask Ana<\/i>/);
  await expect(main.getByRole("link")).toHaveCount(0);
});

test("a room links to the privacy page from its menu and before the camera", async ({ player }) => {
  const { page, client } = await player({ path: null });
  await page.goto(`/r/${await client.createRoom()}`);
  await expect(page.locator(".call-invitation").getByRole("link")).toHaveAccessibleName("Privacy");
  for (const opener of [/menu/i, /camera|video call/i]) {
    await button(page, opener).first().click();
    const link = page.getByRole("dialog").getByRole("link", { name: "Privacy" });
    await expect(link).toHaveAttribute("target", "_blank");
    await page.keyboard.press("Escape");
  }
});
