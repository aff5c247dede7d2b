import { stored } from "../../lib/storage";

/** The invite of the room whose game is the guided one. */
export const guidedRoom = stored("guided-room", "");
