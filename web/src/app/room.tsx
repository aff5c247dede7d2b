// What the features add to a room. `lobby.tsx` has attached the call already.

import type { FunctionComponent } from "preact";
import {
  CallBanners,
  CallFace,
  CallInvitation,
  CallPlayerMenu,
  CallTools,
  CameraOnScreen,
  cameras,
  PictureConsent,
} from "../features/call/mount";
import { DealAlarm, DealMark, witnessDeals } from "../features/fair";
import { RoundOneTable } from "../features/forehead/mount";
import { PastGameLink, ProfileLink } from "../features/history/links";
import { KeepInMenu, KeepOnResult, KeepUnderScore } from "../features/kept/Keeping";
import { AfterDuel, withCharacters } from "../features/ladder/mount";
import { GuideBanner } from "../features/learn/GuideBanner";
import {
  attachPictures,
  PictureHost,
  PictureInMenu,
  PictureOfResult,
  PictureOfScene,
} from "../features/picture/mount";
import { ScreenBanners, screenInMenu } from "../features/screen/mount";
import { NewOpponent, NoShow } from "../features/social/match/NewOpponent";
import { SearchBanner } from "../features/social/match/SearchBanner";
import { RatingResult } from "../features/social/ratings/RatingResult";
import { attachBlocks } from "../features/social/safety/blocksInRoom";
import { SafetyMenu } from "../features/social/safety/SafetyMenu";
import { isSilenced } from "../features/social/safety/silence";
import { loadEach } from "../games/catalog";
import type { Rest } from "../room/RoomPage";
import * as parts from "../room/rest";
import type { RoomProps, RoomSlots } from "../room/store/slots";
import { lazy } from "../ui/lazy";

const duelPart = (name: "DuelLobby" | "DuelControls" | "DuelBar" | "DuelMenu") =>
  lazy<RoomProps>(async () => (await import("../features/tournament/duel/Duel"))[name]);
function onlyInDuel(name: "DuelBar" | "DuelMenu"): FunctionComponent<RoomProps> {
  const Part = duelPart(name);
  return (props) => props.table.duel && <Part {...props} />;
}

/** Every game is at hand before a frame is read, so that no table is ever missed while one loads. */
export async function loadRest(): Promise<Rest> {
  const [gameplays, checks] = await Promise.all([
    loadEach((game) => game.loadGameplay()),
    loadEach((game) => game.loadDealCheck()),
  ]);
  const slots: RoomSlots = {
    attach: [
      (room) => witnessDeals(room, checks),
      attachBlocks,
      (room) => attachPictures(room, cameras),
    ],
    Face: withCharacters(CallFace),
    toolbar: [CallTools],
    banners: [
      onlyInDuel("DuelBar"),
      ScreenBanners,
      GuideBanner,
      DealAlarm,
      NoShow,
      SearchBanner,
      CallBanners,
      PictureHost,
    ],
    dock: [RoundOneTable],
    lobby: [CallInvitation],
    scene: [PictureOfScene],
    result: [PictureOfResult, KeepOnResult, RatingResult, NewOpponent],
    resultMore: [PastGameLink, DealMark],
    afterDuel: [AfterDuel],
    duel: { Lobby: duelPart("DuelLobby"), Controls: duelPart("DuelControls") },
    menu: [
      onlyInDuel("DuelMenu"),
      screenInMenu(CameraOnScreen),
      PictureInMenu,
      PictureConsent,
      KeepInMenu,
    ],
    evening: [KeepUnderScore],
    playerMenu: [CallPlayerMenu, ProfileLink, SafetyMenu],
    isSilenced,
    quietRefusals: ["stale_seed"],
  };
  return { gameplays, slots, parts };
}
