import { useSignal } from "@preact/signals";
import { games } from "../games";
import { type Named, say } from "../i18n/names";
import { t as site } from "../i18n/site";
import type { ClientMessage } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { findMember, isSeated, ownMember } from "./store/members";
import { isHost } from "./store/seating";
import { type PlayerProps, type RoomProps, Slot } from "./store/slots";
import { t } from "./texts";

/** What you can do about another player. */
export function PlayerDialog({ room, table }: RoomProps) {
  const person = room.chosenPerson.value;
  if (!person) return null;
  const { player } = person;
  const member = findMember(table, (it) =>
    player ? it.player === player : it.member === person.member,
  );
  const close = (): void => {
    room.chosenPerson.value = null;
  };
  const props = { room, table, player, member, close };
  return (
    <Dialog title={say`${person}`} onClose={close}>
      {member && (
        <p class="row person">
          <Avatar src={member.avatar} />
          {isSeated(member) && member.bot && `${t.bot(site.botLevels[member.bot])} · `}
          {isSeated(member) ? site.chips(member.chips) : t.atRail}
        </p>
      )}
      <Slot of={room.slots.playerMenu} props={props} />
      {isHost(table) && !table.challenge && member !== ownMember(table) && (
        <HostActions {...props} name={person} />
      )}
    </Dialog>
  );
}

function HostActions(props: PlayerProps & { name: Named }) {
  const { room, table, player, member, name, close } = props;
  const asking = useSignal(false);
  const send = (message: ClientMessage) => (): void => {
    void room.ask(message);
    close();
  };
  const removal = removalOf(props);
  return (
    <>
      {player && member && isSeated(member) && !member.left && (
        <div class="row actions">
          {member.connected && (
            <Button onClick={send({ type: "make_host", member: member.member })}>
              {t.makeHost}
            </Button>
          )}
          {table.phase !== "playing" && (
            <Button onClick={send({ type: "stand_up", member: member.member })}>{t.standUp}</Button>
          )}
        </div>
      )}
      {removal && (
        // A bot is not barred, so nothing is lost by a slip.
        <Button kind="danger" onClick={player ? () => (asking.value = true) : send(removal)}>
          {t.remove}
        </Button>
      )}
      {removal && asking.value && (
        <Confirm
          title={t.removeTitle(name)}
          warning={t.removeWarning}
          yes={t.removeAndBar}
          no={site.cancel}
          onYes={send(removal)}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}

/** Null while the game in play cannot do without their seat. */
function removalOf({ table, player, member }: PlayerProps): ClientMessage | null {
  const seat = member && isSeated(member) ? member : null;
  if (!member || seat?.left) return player ? { type: "remove_spectator", player } : null;
  if (seat && table.phase === "playing" && !games[table.game].spec.waits_for_leavers) return null;
  return { type: "remove", member: member.member };
}
