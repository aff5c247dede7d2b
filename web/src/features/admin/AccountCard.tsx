import "../../ui/list.css";
import { timeOf } from "../../i18n";
import { Name, plain } from "../../i18n/names";
import { orNameless } from "../../i18n/site";
import type { ModeratedAccount } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { admin, changedAccounts } from "./admin";
import { t } from "./texts";

const DAY = 86_400;
const YEAR_9999 = 253_370_764_800;

/** An account, and what the operator can do to it. */
export function AccountCard({ account }: { account: ModeratedAccount }) {
  const { id } = account.player;
  const { player, guest, banned_until, reporters } = changedAccounts.value[id] ?? account;
  const name = orNameless(player.nickname);
  const task = useTask();
  const change = (method: "PUT" | "DELETE", part: string, body?: object) =>
    task.run(async () => {
      const changed = await admin<ModeratedAccount>(method, `players/${id}/${part}`, body);
      changedAccounts.value = { ...changedAccounts.value, [id]: changed };
    });
  const ban = (label: string, days?: number) => {
    const until = days ? Date.now() / 1000 + days * DAY : YEAR_9999;
    const isWanted = (): boolean => days !== undefined || confirm(plain(t.reallyForGood(name)));
    return (
      // A ban is never shortened by another.
      until > (banned_until ?? 0) && (
        <Button
          small
          busy={task.busy}
          kind="danger"
          onClick={() => isWanted() && change("PUT", "ban", { days })}
        >
          {label}
        </Button>
      )
    );
  };
  const reset = (label: string, part: string) => (
    <Button
      small
      busy={task.busy}
      onClick={() => confirm(t.cannotUndo(label)) && change("DELETE", part)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <div class="row admin-account">
        <Avatar src={player.avatar} />
        <div class="entry-words">
          <h2>
            <Name of={name} />
          </h2>
          <span class="muted">
            {[guest && t.guest, t.reporters(reporters), id].filter(Boolean).join(" · ")}
          </span>
        </div>
      </div>
      {banned_until !== null && (
        <Notice>
          {banned_until > YEAR_9999 ? t.bannedForGood : t.bannedUntil(timeOf(banned_until))}
          <Button small busy={task.busy} onClick={() => change("DELETE", "ban")}>
            {t.liftBan}
          </Button>
        </Notice>
      )}
      <div class="row">
        {ban(t.banDay, 1)}
        {ban(t.banMonth, 30)}
        {ban(t.banForGood)}
      </div>
      <div class="row">
        {reset(t.resetNickname, "nickname")}
        {reset(t.resetPicture, "picture")}
      </div>
      <Notice tone="error">{task.error}</Notice>
    </>
  );
}
