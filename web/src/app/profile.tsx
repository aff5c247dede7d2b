import { ProfilePage } from "../features/history/ProfilePage";
import { Report } from "../features/social/safety/Report";
import { PastTournaments } from "../features/tournament/PastTournaments";
import type { PageProps } from "../lib/router";

export function PlayerPage({ params }: PageProps) {
  return <ProfilePage params={params} Report={Report} Tournaments={PastTournaments} />;
}
