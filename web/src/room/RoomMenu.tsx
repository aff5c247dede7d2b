import "../ui/list.css";
import { useSignal } from "@preact/signals";
import { games } from "../games";
import { Rules } from "../games/parts";
import { bare, Name } from "../i18n/names";
import { orNameless, t as site } from "../i18n/site";
import { type ClientMessage, LONGEST_PAUSE_MINUTES } from "../protocol";
import { shortcutsOn } from "../table/shortcuts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Field";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { PrivacyLink } from "../ui/PrivacyLink";
import { soundOn } from "./feel/sounds";
import { t as frame } from "./frameTexts";
import { ForfeitLine } from "./lobby/Forfeit";
import { InviteButtons } from "./lobby/Invite";
import { SettingTags } from "./lobby/SettingTags";
import { hidesCode, isHost } from "./store/seating";
import { type RoomProps, Slot } from "./store/slots";
import { t } from "./texts";

type Props = RoomProps & { onClose(): void };

export function RoomMenu({ room, table, onClose }: Props) {
  const reading = useSignal(false);
  const alone = table.room.alone;
  return (
    <Dialog
      title={alone || table.duel || hidesCode(table) ? frame.menu : frame.room(room.code)}
      onClose={onClose}
    >
      <GameActions room={room} table={room.table.value ?? table} onClose={onClose} />
      <SettingTags table={table} />
      <ForfeitLine table={table} />
      {alone ? (
        <p class="field-note">{t.noHurry(LONGEST_PAUSE_MINUTES)}</p>
      ) : (
        !table.duel && <InviteButtons table={table} />
      )}
      {isHost(table) && !alone && (
        <Switch
          label={t.lock}
          hint={t.lockHint}
          checked={room.requests.pending("lock")?.locked ?? (room.table.value ?? table).room.locked}
          onChange={(locked) => room.ask({ type: "lock", locked })}
        />
      )}
      <Spectators room={room} table={table} onClose={onClose} />
      <Barred room={room} table={table} />
      <Slot of={room.slots.menu} props={{ room, table, close: onClose }} />
      <Switch
        label={t.sound}
        checked={soundOn.value}
        onChange={(on) => {
          soundOn.value = on;
        }}
      />
      <Switch
        label={t.shortcuts}
        checked={shortcutsOn.value}
        onChange={(on) => {
          shortcutsOn.value = on;
        }}
      />
      <div class="row">
        <Button
          small
          icon="book"
          onClick={() => {
            reading.value = true;
          }}
        >
          {site.rules}
        </Button>
        <LanguageSwitch />
      </div>
      <p class="field-note">
        {site.playMoney} <PrivacyLink />
      </p>
      {reading.value && (
        <Dialog title={site.rules} wide onClose={() => (reading.value = false)}>
          <Rules game={table.game} />
        </Dialog>
      )}
    </Dialog>
  );
}

/** Each closes the menu, which would cover both its effect and a refusal. */
function GameActions({ room, table, onClose }: Props) {
  if (table.phase !== "playing") return null;
  const { drop_in } = games[table.game].spec;
  const action = (label: string, message: ClientMessage) => (
    <Button
      key={message.type}
      disabled={room.status.value !== "open"}
      onClick={() => {
        void room.ask(message);
        onClose();
      }}
    >
      {label}
    </Button>
  );
  const { paused, hold, last_round } = table;
  const lastRound = room.gameplays[table.game].lastRound?.() ?? t.lastRound;
  const isShortOfPlayers = hold && !paused;
  const actions = [
    table.room.can_sit_out && action(t.sitOut, { type: "sit_out", out: true }),
    isHost(table) &&
      !table.room.rated &&
      action(paused ? t.resume : t.pause, { type: "pause", paused: !paused }),
    isHost(table) &&
      drop_in &&
      (isShortOfPlayers || !last_round) &&
      action(isShortOfPlayers ? t.endNow : lastRound, { type: "last_round" }),
  ];
  return actions.some(Boolean) ? <div class="row actions">{actions}</div> : null;
}

/** Only the host is sent the list. Someone who never chats has no other name to choose. */
function Spectators({ room, table, onClose }: Props) {
  if (table.room.spectators.length === 0) return null;
  return (
    <section>
      <h3 class="field-note">{t.spectators}</h3>
      <div class="row">
        {table.room.spectators.map((person) => (
          <Button
            key={person.player}
            small
            aria-haspopup="dialog"
            onClick={() => {
              onClose();
              room.chosenPerson.value = person;
            }}
          >
            <Name of={person} />
          </Button>
        ))}
      </div>
    </section>
  );
}

/** Only the host is sent the list. */
function Barred({ room, table }: RoomProps) {
  if (table.room.barred.length === 0) return null;
  return (
    <section>
      <h3 class="field-note">{t.barred}</h3>
      <ul class="entries plain-list">
        {table.room.barred.map(({ player, nickname }) => (
          <li key={player}>
            <Name class="entry-words" of={orNameless(nickname)} />
            <Button
              small
              aria-label={`${t.liftBar}: ${bare(orNameless(nickname))}`}
              onClick={() => room.ask({ type: "lift_bar", player })}
            >
              {t.liftBar}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
