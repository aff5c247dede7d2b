import type { ComponentType } from "preact";
import type { ErrorCode, Table } from "../../protocol";
import type { FaceProps } from "../../table/live";
import type { Member } from "./members";
import type { Room } from "./room";

export interface RoomProps {
  room: Room;
  /** As `room.settled`. A part that shows your unanswered move reads `room.shown`. */
  table: Table;
}

/** Where features join a room. `app/room.tsx` fills these. */
export interface RoomSlots {
  /** Run before the first message, and before any automatic start. Each returns its undo. */
  attach: Array<(room: Room) => () => void>;
  /** Fills a square tile, of a seat or at the rail. */
  Face: ComponentType<TileProps>;
  /** Icon buttons in the room's top bar. A phone has room for three. */
  toolbar: ComponentType<RoomProps>[];
  /** Notices under the top bar. */
  banners: ComponentType<RoomProps>[];
  /** Over the room's buttons, in every phase. */
  dock: ComponentType<RoomProps>[];
  /** At the top of the lobby's controls. */
  lobby: ComponentType<RoomProps>[];
  /** Beside the button that ends a scene. */
  scene: ComponentType<{ room: Room }>[];
  /** Small buttons over a result's main one. A phone has room for two. */
  result: ComponentType<RoomProps>[];
  /** Behind a result's "More". */
  resultMore: ComponentType<RoomProps>[];
  /** In place of the rematch, after a duel with a character. */
  afterDuel: ComponentType<RoomProps>[];
  /** In a tournament's duel, in place of the lobby and of the buttons before and after the game. */
  duel?: Record<"Lobby" | "Controls", ComponentType<RoomProps>>;
  /** In the room's menu. */
  menu: ComponentType<RoomProps & { close(): void }>[];
  /** Under the score of the evening. */
  evening: ComponentType<RoomProps>[];
  /** In the dialog that another player's name opens. */
  playerMenu: ComponentType<PlayerProps>[];
  /** Whether to hide this player's lines and reactions. It may read signals. */
  isSilenced(player: string): boolean;
  /** Refusals that their feature deals with, so that the player is not shown them. */
  quietRefusals: ErrorCode[];
}

export const EMPTY_SLOTS: RoomSlots = {
  attach: [],
  Face: () => null,
  toolbar: [],
  banners: [],
  dock: [],
  lobby: [],
  scene: [],
  result: [],
  resultMore: [],
  afterDuel: [],
  menu: [],
  evening: [],
  playerMenu: [],
  isSilenced: () => false,
  quietRefusals: [],
};

export interface TileProps extends Omit<FaceProps, "seat"> {
  room: Room;
  member: number;
}

/** Someone at the table, at the rail or in the chat. */
export interface PlayerProps extends RoomProps {
  /** The public id; null for a bot. */
  player: string | null;
  /** Undefined for a spectator. */
  member: Member | undefined;
  close(): void;
}

/** Draws each component of a slot with the same props. */
export function Slot<P extends object>({ of, props }: { of: ComponentType<P>[]; props: P }) {
  return (
    <>
      {of.map((Part) => (
        <Part key={Part} {...props} />
      ))}
    </>
  );
}
