import type { ComponentChildren, ComponentType } from "preact";
import {
  attachCall,
  CallBanners,
  CallFace,
  CallPlayerMenu,
  CallTools,
} from "../../features/call/mount";
import { DealAlarm, DealMark, witnessDeals } from "../../features/fair";
import { ProfileLink, ReplayLink } from "../../features/history/links";
import { ReviewLink } from "../../features/history/review/links";
import * as social from "../../features/social/inRoom";
import type { ChatLine, ErrorCode, SeatView, Table } from "../../protocol";
import type { Room } from "./room";

export interface RoomProps {
  room: Room;
  table: Table;
}

export interface SeatProps extends RoomProps {
  seat: SeatView;
  index: number;
}

export interface FaceProps extends SeatProps {
  /** The player's picture, which fills the tile. */
  picture: ComponentChildren;
  /** The card on the forehead, if any. */
  card: ComponentChildren;
}

/** Where features join a room. */
interface RoomSlots {
  /** Run before the first message, and before any automatic start. Each returns its undo. */
  attach: Array<(room: Room) => () => void>;
  /** Fills a seat's square tile, in the lobby, the game and the result. */
  Face: ComponentType<FaceProps>;
  /** Icon buttons in the room's top bar. A phone has room for three. */
  toolbar: ComponentType<RoomProps>[];
  /** Notices under the top bar. */
  banners: ComponentType<RoomProps>[];
  /** Under the standings. */
  result: ComponentType<RoomProps>[];
  /** In the dialog that another player's name opens. */
  playerMenu: ComponentType<PlayerProps>[];
  /** A line or a reaction is shown if every filter passes its sender. They may read signals. */
  chatFilters: Array<(from: Pick<ChatLine, "player">) => boolean>;
  /** Refusals that their feature deals with, so that the player is not shown them. */
  quietRefusals: ErrorCode[];
}

/** Someone at the table or in the chat; a spectator has no seat. */
export interface PlayerProps extends RoomProps {
  /** The public id; null for a bot. */
  player: string | null;
  nickname: string;
  seat: SeatView | undefined;
  close(): void;
}

export const roomSlots: RoomSlots = {
  attach: [witnessDeals, social.attachBlocks, attachCall],

  Face: CallFace,

  toolbar: [CallTools],

  banners: [DealAlarm, social.NoShow, CallBanners],

  result: [DealMark, ReplayLink, social.RatingResult, social.NewOpponent, ReviewLink],

  playerMenu: [CallPlayerMenu, ProfileLink, social.SafetyMenu],

  chatFilters: [social.isHeard],

  quietRefusals: ["stale_seed"],
};
