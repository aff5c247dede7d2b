// How a player finds things on any page.

import type { Locator, Page } from "@playwright/test";

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

export const seatOf = (page: Page, nickname: string): Locator =>
  page.getByRole("group", { name: nickname });
