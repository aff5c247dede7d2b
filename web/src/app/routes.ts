import type { ComponentType } from "preact";
import type { PageProps } from "../lib/router";
import { me } from "../lib/session";
import { lazy } from "../ui/lazy";

interface Route {
  /** Such as `/r/:code`. */
  path: string;
  Page: ComponentType<PageProps>;
  /** Asks a visitor to sign in first, without changing the address. */
  signedIn?: boolean;
  /** Opens even during a ban, and before a nickname is chosen. */
  forAnyone?: boolean;
  /** Neither waits for the session, nor starts again when it changes. */
  sessionless?: boolean;
}

const Daily = lazy(async () => (await import("../features/daily/DailyPage")).loadDailyPage());

export const routes: Route[] = [
  { path: "/", Page: lazy(async () => (await import("./home")).Home) },
  { path: "/daily", Page: Daily, sessionless: true },
  { path: "/daily/:date", Page: Daily, sessionless: true },
  {
    path: "/rules",
    Page: lazy(async () => (await import("../features/learn/RulesPage")).RulesPage),
    forAnyone: true,
  },
  {
    path: "/privacy",
    Page: lazy(async () => (await import("../features/privacy/PrivacyPage")).PrivacyPage),
    forAnyone: true,
  },
  {
    path: "/r/:code",
    Page: lazy(async () => (await import("./lobby")).LobbyFirst),
    signedIn: true,
  },
  {
    path: "/screen/:secret",
    Page: lazy(async () => (await import("./screen")).loadScreenPage()),
    sessionless: true,
  },
  {
    path: "/t/:id",
    Page: lazy(async () => {
      // A player needs both parts, and should not wait for one after the other.
      const [page] = await Promise.all([import("./tournament"), me.peek() && import("./night")]);
      return page.NightPage;
    }),
  },
  {
    path: "/account",
    Page: lazy(async () => (await import("../features/account/AccountPage")).AccountPage),
    signedIn: true,
  },
  {
    path: "/sign-in-failed",
    Page: lazy(async () => (await import("../features/account/SignInFailed")).SignInFailed),
  },
  {
    path: "/players/:id",
    Page: lazy(async () => (await import("./profile")).PlayerPage),
    signedIn: true,
  },
  { path: "/games/:id", Page: lazy(async () => (await import("./pastGame")).PastGamePage) },
  {
    path: "/match/:game",
    Page: lazy(async () => (await import("../features/social/match/SearchPage")).SearchPage),
    signedIn: true,
  },
  {
    path: "/leaderboard",
    Page: lazy(
      async () => (await import("../features/social/ratings/LeaderboardPage")).LeaderboardPage,
    ),
    signedIn: true,
  },
  {
    path: "/blocked",
    Page: lazy(async () => (await import("../features/social/safety/BlockedPage")).BlockedPage),
    signedIn: true,
  },
  {
    path: "/admin",
    Page: lazy(async () => (await import("../features/admin/AdminPage")).AdminPage),
    forAnyone: true,
  },
];
