import { t as site } from "../i18n/site";
import type { ClientMessage, SeatView, Table } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isHost } from "./lobby/seating";
import { type RoomProps, Slot } from "./store/slots";
import { t } from "./texts";

/** What you can do about another player. */
export function PlayerDialog({ room, table }: RoomProps) {
  const person = room.chosenPerson.value;
  if (!person) return null;
  const { player, nickname } = person;
  const seat = table.seats.find((seat) =>
    player ? seat.player === player : seat.member === person.member,
  );
  const close = (): void => {
    room.chosenPerson.value = null;
  };

  const removal = isHost(table) ? removalOf(player, seat, table) : null;
  const remove = (message: ClientMessage): void => {
    room.send(message);
    close();
  };
  return (
    <Dialog title={nickname} onClose={close}>
      {seat && (
        <p class="row person">
          <Avatar src={seat.avatar} />
          {seat.bot && `${t.bot(site.botLevels[seat.bot])} · `}
          {site.chips(seat.chips)}
        </p>
      )}
      <Slot of={room.slots.playerMenu} props={{ room, table, player, nickname, seat, close }} />
      {removal && (
        <Button kind="danger" onClick={() => remove(removal)}>
          {t.remove}
        </Button>
      )}
    </Dialog>
  );
}

/** A seat can be taken away only between games. */
function removalOf(
  player: string | null,
  seat: SeatView | undefined,
  table: Table,
): ClientMessage | null {
  if (!seat || seat.left) return player ? { type: "remove_spectator", player } : null;
  return table.phase === "playing" ? null : { type: "remove", member: seat.member };
}
