// What the ladder adds to a room.

import type { ComponentType } from "preact";
import type { RoomProps, TileProps } from "../../room/store/slots";
import { CharacterFace } from "./CharacterFace";
import { NextDuel } from "./NextDuel";

/** A character's face for a character, and `Face` for everyone else. */
export function withCharacters(Face: ComponentType<TileProps>): ComponentType<TileProps> {
  return (props) => {
    const table = props.room.settled.value;
    if (!table?.challenge || props.member === table.member) return <Face {...props} />;
    const shown = props.room.shown.value ?? table;
    return <CharacterFace {...props} table={shown} character={table.challenge.character} />;
  };
}

export function AfterDuel({ room, table }: RoomProps) {
  return table.challenge ? <NextDuel {...{ room, table }} challenge={table.challenge} /> : null;
}
