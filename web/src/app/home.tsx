// The pages that several features make up together. They are in the first load.

import { OtherWaysIn, signInOptions } from "../features/account/ProviderButtons";
import { FriendsOnACall, Nobody } from "../features/home/companies";
import { MainPage } from "../features/home/MainPage";
import { PlayBot } from "../features/home/PlayBot";
import { SignInPage } from "../features/home/SignIn";
import { Ladder } from "../features/ladder/Ladder";
import { GuideButton } from "../features/learn/GuideButton";
import { QuickMatchLink } from "../features/social/links";
import { chosenGame } from "../games/catalog";
import { me } from "../lib/session";
import { LADDER } from "../protocol";
import { lazy } from "../ui/lazy";

const ListedRooms = lazy(
  async () => (await import("../features/social/match/ListedRooms")).ListedRooms,
);
const YourRooms = lazy(async () => (await import("../features/kept/YourRooms")).YourRooms);

export function Home() {
  if (!me.value) return <SignIn />;
  return (
    <MainPage key={me.value.id} before={<YourRooms />} after={<ListedRooms />}>
      <FriendsOnACall />
      <Nobody>
        {chosenGame.value === LADDER.game ? <Ladder /> : <PlayBot />}
        <div class="row other-ways">
          <QuickMatchLink />
          <GuideButton game={chosenGame.value} />
        </div>
      </Nobody>
    </MainPage>
  );
}

export function SignIn({ code }: { code?: string | undefined }) {
  return (
    <SignInPage code={code} guests={signInOptions.value?.guests !== false}>
      <OtherWaysIn />
    </SignInPage>
  );
}
