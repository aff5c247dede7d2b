// Everyone is told the forfeit before they play for it.

import "./forfeit.css";
import { useState } from "preact/hooks";
import type { Table } from "../../protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { t } from "./texts";

export const FORFEIT_ICON = "M6 21V4M6 5q3.5-2 7 0t7 0v9q-3.5 2-7 0t-7 0";

export function ForfeitLine({ table }: { table: Table }) {
  const { forfeit } = table.room.settings;
  if (!forfeit) return null;
  return (
    <p class="forfeit-line">
      <span>
        <Icon path={FORFEIT_ICON} />
        {t.forfeit}
      </span>{" "}
      <bdi>{forfeit}</bdi>
    </p>
  );
}

/** For someone who arrives in mid-game, and so has seen neither the lobby nor a result. */
export function LateForfeit({ table }: { table: Table }) {
  const [isLate, setLate] = useState(table.phase === "playing");
  if (isLate && table.phase !== "playing") setLate(false);
  if (!isLate || !table.room.settings.forfeit) return null;
  return (
    <div class="notice late-forfeit">
      <ForfeitLine table={table} />
      <Button small onClick={() => setLate(false)}>
        {t.gotIt}
      </Button>
    </div>
  );
}
