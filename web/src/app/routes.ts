import type { ComponentType } from "preact";
import { Home } from "../features/home/Home";
import { socialRoutes } from "../features/social/site";
import type { Params } from "../lib/router";
import { lazy } from "../ui/lazy";

export interface PageProps {
  params: Params;
}

export interface Route {
  /** Such as `/r/:code`. */
  path: string;
  Page: ComponentType<PageProps>;
  /** Asks a visitor to sign in first, without changing the address. */
  signedIn?: boolean;
}

export const routes: Route[] = [
  { path: "/", Page: Home },
  {
    path: "/rules",
    Page: lazy(async () => (await import("../features/learn/RulesPage")).RulesPage),
  },
  {
    path: "/r/:code",
    Page: lazy(async () => (await import("../room/RoomPage")).RoomPage),
    signedIn: true,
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
    Page: lazy(async () => (await import("../features/history/ProfilePage")).ProfilePage),
    signedIn: true,
  },
  {
    path: "/games/:id/review",
    Page: lazy(async () => (await import("../features/history/review/ReviewPage")).ReviewPage),
    signedIn: true,
  },
  {
    path: "/games/:id",
    Page: lazy(async () => (await import("../features/history/GamePage")).GamePage),
  },
  ...socialRoutes,
];
