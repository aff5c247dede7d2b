import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { lightLaunchOptions } from "./tests/support/chromium.ts";

/** The specs that send pictures. */
const VIDEO: string[] = [
  "call/!(signals|turn).spec.ts",
  "layout/cameras.spec.ts",
  "platform/public.spec.ts",
];
/** The longest specs start first, so that none is left running alone at the end. */
const LONG: string[] = [
  "tournament/{club,browser}.spec.ts",
  "evening/*.spec.ts",
  "forehead/party.spec.ts",
  "layout/{tables,moments}.spec.ts",
  "sockets/outages.spec.ts",
];
/** These need the network that `scripts/test nat` makes. */
const NAT = "nat/*.spec.ts";
/** These need the build of the last release that `scripts/test upgrade` makes. */
const UPGRADE = "upgrade/*.spec.ts";
/** These fetch from package registries, under `scripts/test package`. */
const INSTALL = "install/*.spec.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  testIgnore: "**/target/**",
  projects: process.env.FACECARD_NAT
    ? [{ name: "nat", testMatch: NAT, workers: 1 }]
    : [
        { name: "long", testMatch: LONG },
        { name: "site", testIgnore: [...LONG, ...VIDEO, NAT, UPGRADE, INSTALL, "**/target/**"] },
        { name: "video", testMatch: VIDEO, workers: 1 },
        ...(process.env.FACECARD_RELEASE ? [{ name: "upgrade", testMatch: UPGRADE }] : []),
        ...(process.env.FACECARD_INSTALL
          ? [
              {
                name: "install",
                testMatch: [INSTALL, "platform/package.spec.ts"],
                timeout: 40 * 60_000,
              },
            ]
          : []),
      ],
  forbidOnly: Boolean(process.env.CI),
  // More than the cores, because a spec spends much of its time waiting for a clock.
  workers: Math.min(availableParallelism() + 2, 8),
  // Generous, because specs wait on conditions: only a failure takes this long.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: lightLaunchOptions(),
    locale: "en-US",
    actionTimeout: 30_000,
  },
});
