// What the features add to a room.

import {
  attachCall,
  CallBanners,
  CallFace,
  CallPlayerMenu,
  CallTools,
} from "../features/call/mount";
import { DealAlarm, DealMark, witnessDeals } from "../features/fair";
import { ProfileLink, ReplayLink } from "../features/history/links";
import { ReviewLink } from "../features/history/review/links";
import { GuideBanner } from "../features/learn/GuideBanner";
import { NewOpponent, NoShow } from "../features/social/match/NewOpponent";
import { RatingResult } from "../features/social/ratings/RatingResult";
import { attachBlocks } from "../features/social/safety/blocksInRoom";
import { SafetyMenu } from "../features/social/safety/SafetyMenu";
import { blocksLoaded, isSilenced } from "../features/social/safety/silence";
import type { PageProps } from "../lib/router";
import { RoomPage } from "../room/RoomPage";
import type { RoomSlots } from "../room/store/slots";

const slots: RoomSlots = {
  attach: [witnessDeals, attachBlocks, (room) => attachCall(room, blocksLoaded)],
  Face: CallFace,
  toolbar: [CallTools],
  banners: [GuideBanner, DealAlarm, NoShow, CallBanners],
  result: [DealMark, ReplayLink, RatingResult, NewOpponent, ReviewLink],
  playerMenu: [CallPlayerMenu, ProfileLink, SafetyMenu],
  isSilenced,
  quietRefusals: ["stale_seed"],
};

export function RoomRoute({ params }: PageProps) {
  return <RoomPage params={params} slots={slots} />;
}
