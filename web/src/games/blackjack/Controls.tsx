import "./controls.css";
import type { Room } from "../../room/store/room";
import { BetRow } from "./BetRow";
import { ChoiceRow } from "./ChoiceRow";
import type { BlackjackView } from "./view";

/** Both rows stay in place and keep the focus, so a second click never lands on another button. */
export function Controls(props: { table: BlackjackView; room: Room }) {
  return (
    <div class="blackjack-controls">
      <BetRow {...props} />
      <ChoiceRow {...props} />
    </div>
  );
}
