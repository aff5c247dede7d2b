// An address that a stream must not show. The address bar has its mask, which leads back to it in this tab.

import { storedInTab } from "./storage";

export const masked = storedInTab("masked-address");

export const maskOf = (path: string): string => `/${path.split("/")[1]}/hidden`;

export const isMasked = (): boolean => location.pathname === maskOf(masked.peek());

/** The address that the address bar stands for. */
export const here = (): URL => new URL(isMasked() ? masked.peek() : location.href, location.href);
