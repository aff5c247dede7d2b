// This part's share of the first load. Everything else here is fetched when it is needed.

import { signal } from "@preact/signals";
import { chosenGame } from "../../games/catalog";
import { defineTexts } from "../../i18n";
import { me } from "../../lib/session";
import type { GameKind } from "../../protocol";
import { Icon } from "../../ui/Icon";

export const names = defineTexts(
  {
    quickMatch: "Quick match",
    someoneWaits: "Quick match · someone is waiting",
    leaderboard: "Leaderboard",
    blocked: "Blocked players",
  },
  {
    quickMatch: "빠른 대전",
    someoneWaits: "빠른 대전 · 상대 대기 중",
    leaderboard: "순위표",
    blocked: "차단 목록",
  },
);

/** The games that someone is waiting to be matched in. */
export const sought = signal<GameKind[]>([]);

export function QuickMatchLink() {
  const game = chosenGame.value;
  return (
    <a class="button" href={`/match/${game}`}>
      <Icon name="people" />
      {sought.value.includes(game) ? names.someoneWaits : names.quickMatch}
    </a>
  );
}

export function SocialLinks() {
  if (!me.value) return null;
  return (
    <>
      <a href="/leaderboard">{names.leaderboard}</a>
      <a href="/blocked">{names.blocked}</a>
    </>
  );
}
