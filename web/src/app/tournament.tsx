// A tournament's page, with only what a newcomer's greeting needs. `night.tsx` has the rest.

import { useEffect } from "preact/hooks";
import { TournamentPage } from "../features/tournament/page/TournamentPage";
import type { PageProps } from "../lib/router";
import { prepareForRoom } from "../room/open";
import { LoadFailed, later, lazy } from "../ui/lazy";

const SignIn = lazy(async () => (await import("./signIn")).SignIn);
const useNight = later(() => import("./night"));

export function NightPage({ params }: PageProps) {
  const rest = useNight();
  // A duel opens by itself, and its clock does not wait for any code.
  useEffect(() => void (rest && prepareForRoom()), [rest]);
  if (rest === "failed") return <LoadFailed />;
  return <TournamentPage id={params.id ?? ""} SignIn={SignIn} rest={rest} />;
}
