import { t } from "../../i18n/site";
import { stored } from "../../lib/storage";
import type { BotLevel } from "../../protocol";

/** The level that the player last chose. */
export const botLevel = stored<BotLevel>("bot-level", "normal", (level) =>
  Object.hasOwn(t.botLevels, String(level)),
);
