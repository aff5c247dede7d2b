// What a room needs beyond the first sight of its lobby. It is fetched straight after that, so the
// files of the lobby import only its type.

import { giveCues } from "./feel/cues";
import { waitWhileHidden } from "./feel/patience";
import { fitAboveKeyboard, stayAwake } from "./feel/screen";
import { nudgeWhenOverdue } from "./store/nudge";
import { followVisit } from "./visit";

export { explain } from "../i18n/refusals";
export { Announcer } from "./Announcer";
export { Banners } from "./Banners";
export { Closed } from "./Closed";
export { LogLine } from "./chat/LogLine";
export { guardMoves } from "./guard/guard";
export { liveIn } from "./liveIn";
export { PlayControls } from "./PlayControls";
export { PlayerDialog } from "./PlayerDialog";
export { Rail } from "./rail/Rail";
export { Unseated } from "./rail/Unseated";
export { Result } from "./result/Result";
export { ResultControls } from "./result/ResultControls";
export { RoomSocket } from "./store/socket";

/** What every visit does by itself. Each returns its undo. */
export const HABITS = [
  followVisit,
  nudgeWhenOverdue,
  waitWhileHidden,
  giveCues,
  stayAwake,
  fitAboveKeyboard,
];
