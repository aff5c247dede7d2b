// The main page, which several features make up together.

import { DailyLink } from "../features/daily/entrance";
import { AClub, FriendsAtThisTable, FriendsOnACall, Nobody } from "../features/home/companies";
import { MainPage } from "../features/home/MainPage";
import { PlayBot } from "../features/home/PlayBot";
import { YourRooms } from "../features/kept/YourRooms";
import { Ladder } from "../features/ladder/Ladder";
import { GuideButton } from "../features/learn/GuideButton";
import { QuickMatchLink } from "../features/social/links";
import { RunningTournaments } from "../features/tournament/WayBack";
import { chosenGame } from "../games/catalog";
import { me } from "../lib/session";
import { LADDER } from "../protocol";
import { lazy } from "../ui/lazy";
import { SignIn } from "./signIn";

const ListedRooms = lazy(
  async () => (await import("../features/social/match/ListedRooms")).ListedRooms,
);
const CreateTournament = lazy(
  async () => (await import("../features/tournament/CreateTournament")).CreateTournament,
);

export function Home() {
  if (!me.value) return <SignIn after={<DailyLink />} />;
  return (
    <MainPage
      key={me.value.id}
      before={[<RunningTournaments key="tournaments" />, <YourRooms key="rooms" />]}
      after={<ListedRooms />}
    >
      <FriendsOnACall />
      <FriendsAtThisTable />
      <AClub Create={CreateTournament} />
      <Nobody>
        {chosenGame.value === LADDER.game ? <Ladder /> : <PlayBot />}
        <div class="row other-ways">
          <DailyLink />
          <QuickMatchLink />
          <GuideButton game={chosenGame.value} />
        </div>
      </Nobody>
    </MainPage>
  );
}
