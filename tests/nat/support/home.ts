// A Chromium in one of the two homes of `internet`.

import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { lightLaunchOptions } from "../../support/chromium.ts";

export const SITE = "198.18.0.1";
/** Every public address of that network. */
export const INTERNET = "198.18.0.0-198.18.2.255";

export function launchAtHome(home: number, film: string): Promise<Browser> {
  const { executablePath = chromium.executablePath(), args } = lightLaunchOptions([
    `--use-file-for-fake-video-capture=${film}`,
    // The page keeps its loopback name, which makes it secure enough for a camera.
    `--host-resolver-rules=MAP 127.0.0.1 ${SITE}`,
  ]);
  return chromium.launch({
    executablePath: join(import.meta.dirname, "at-home"),
    args: args?.filter((arg) => arg !== "--allow-loopback-in-peer-connection"),
    env: { ...process.env, FACECARD_HOME: `home-${home}`, FACECARD_BROWSER: executablePath },
  });
}
