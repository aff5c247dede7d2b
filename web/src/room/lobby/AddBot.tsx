import { t as site } from "../../i18n/site";
import type { BotLevel } from "../../protocol";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Field";
import { freeSeats } from "../store/seating";
import type { RoomProps } from "../store/slots";
import { botLevel } from "./botLevel";
import { t } from "./texts";

export function AddBot({ room, table }: RoomProps) {
  if (freeSeats(table) <= 0 || table.room.in_person) return null;
  const choose = (level: BotLevel): void => {
    botLevel.value = level;
  };
  return (
    <div class="add-bot">
      <Choice
        label={t.botLevel}
        hideLabel
        options={site.botLevels}
        value={botLevel.value}
        onChange={choose}
      />
      <Button onClick={() => room.ask({ type: "add_bot", level: botLevel.value })}>
        {t.addBot}
      </Button>
    </div>
  );
}
