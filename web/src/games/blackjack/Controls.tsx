import "./controls.css";
import type { RoomLink } from "../../table/live";
import { BetRow } from "./BetRow";
import { ChoiceRow } from "./ChoiceRow";
import type { BlackjackView } from "./view";

/** Both rows stay in place and keep the focus, so a second click never lands on another button. */
export function Controls(props: { table: BlackjackView; room: RoomLink }) {
  return (
    <div class="blackjack-controls">
      <BetRow {...props} />
      <ChoiceRow {...props} />
    </div>
  );
}
