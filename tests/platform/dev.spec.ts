import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "../../host/root.ts";
import { config } from "../../host/runtime.ts";
import { Client, expect, freePort } from "../support/index.ts";
import { copyCheckout } from "./checkout.ts";
import { test } from "./hosting.ts";

test("scripts/dev serves a site that scripts/smoke can play, and stops whole", async ({
  run,
  folder,
}) => {
  test.slow();
  const port = await freePort();
  const checkout = copyCheckout(folder);
  writeFileSync(join(checkout, ".dev.vars"), "SITE_NAME=Moonlight");
  const dev = run([join(checkout, "scripts/dev")], {
    ...process.env,
    FACECARD_DATA: folder,
    PORT: String(port),
  });
  await dev.says(/facecard: ready at/);
  expect(await run(["scripts/smoke", `localhost:${port}`], process.env).succeeds()).toContain(
    "works",
  );

  const client = new Client(`http://localhost:${port}`);
  expect((await client.get("/api/auth/providers")).text).toContain("local");
  expect((await client.get("/r/0427")).headers.get("content-security-policy")).toContain(
    "default-src 'none'",
  );
  const second = run(["node", "scripts/lib/dev.ts"], { PORT: String(port) });
  expect(await second.fails()).toContain(`port ${port} is not free`);
  const sameData = run(["node", "host/serve.ts"], { PORT: "0", FACECARD_DATA: folder });
  expect(await sameData.fails()).toContain("Another site");

  expect((await client.get("/rules")).text).toContain("<title>Moonlight</title>");
  writeFileSync(join(checkout, ".dev.vars"), "SITE_NAME=Sunrise");
  await expect(async () => {
    expect((await client.get("/rules")).text).toContain("<title>Sunrise</title>");
  }).toPass();

  expect(await dev.stop()).toBe(0);
  // Wrangler kills the runtime as it exits, and does not wait for it.
  await expect.poll(() => freePort(port).catch(() => null)).toBe(port);
});

test("scripts/smoke names the step that fails", async ({ run, startServer }) => {
  const { url } = await startServer({ PUBLIC_URL: "https://cards.example" });
  expect(await run(["scripts/smoke", url], process.env).fails()).toMatch(
    /two guests: failed.*wrong_origin/,
  );
  const closed = `http://127.0.0.1:${await freePort()}`;
  expect(await run(["scripts/smoke", closed], process.env).fails()).toMatch(
    /health: failed.*ECONNREFUSED/,
  );
});

test("a machine without the toolchain is told what to install", async ({ run, folder }) => {
  const links = 'for p in bash dirname sed awk tr cut; do ln -s "$(command -v $p)" "$TMPDIR"; done';
  await run(["bash", "-c", links]).succeeds();
  const output = await run(["scripts/dev"], { PATH: folder, HOME: folder }).fails();
  expect(output).toMatch(/install Node\.js 22.*install Rust 1.*rustup target add wasm32/s);
});

test("wrangler dev watches every crate that the Worker is built from", async ({ run }) => {
  const tree = "cargo tree --locked --package facecard-worker --edges normal --prefix none";
  const crates = await run(tree.split(" "), process.env).succeeds();
  const folders = [...crates.matchAll(/\((\/.*?)\)/g)].map(([, path = ""]) => relative(ROOT, path));
  expect(folders).toContain("crates/games");
  const isWatched = (folder: string) =>
    config.build.watch_dir.some((watched: string) => `${folder}/src/`.startsWith(`${watched}/`));
  expect(folders.filter((folder) => !isWatched(folder))).toEqual([]);
});

test("a clone that asks for Windows line endings still has scripts that run", async ({
  run,
  folder,
}) => {
  const checkOut = `git -c core.autocrlf=true checkout-index --all --prefix=${folder}/clone/`;
  await run(checkOut.split(" "), process.env).succeeds();
  for (const file of [
    "scripts/dev",
    "scripts/lib/toolchain.sh",
    "host/caddy/start",
    ".ci/run",
    "Dockerfile",
  ]) {
    expect(readFileSync(join(folder, "clone", file), "utf8"), file).not.toContain("\r");
  }
});
