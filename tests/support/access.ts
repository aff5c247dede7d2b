import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type Axe from "axe-core";
import { PHONE } from "./player.ts";

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Each language once, and each size of screen once. */
export const AUDIENCES = [
  ["en-US", {}],
  ["ko-KR", PHONE],
] as const;

/** Of the rules with these tags, or of axe's default rules. */
async function violations(page: Page, within: string, tags?: string[]): Promise<string[]> {
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(`${AXE};0`);
  return page.evaluate(
    async ([within, runOnly]) => {
      const options: Axe.RunOptions = { resultTypes: ["violations"], selectors: false };
      const found = await axe.run(within, runOnly ? { ...options, runOnly } : options);
      return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    [within, tags] as const,
  );
}

/** No WCAG 2.2 AA violation, and no sideways scroll. */
export async function expectAccessible(page: Page, where = page.url()): Promise<void> {
  expect.soft(await violations(page, "html", WCAG_22_AA), where).toEqual([]);
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect.soft(await page.evaluate(overflow), where).toBe(0);
}

/** Passes axe's default rules too, which go beyond WCAG. */
export async function expectBestPractice(page: Page, within = "html"): Promise<void> {
  await expectAccessible(page);
  expect(await violations(page, within)).toEqual([]);
}
