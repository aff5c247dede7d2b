import { useSignal } from "@preact/signals";
import type { ModeratedAccount } from "../../protocol";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Notice } from "../../ui/Notice";
import { useTask } from "../../ui/useTask";
import { AccountCard } from "./AccountCard";
import { admin, changedAccounts } from "./admin";
import { t } from "./texts";

export function Players() {
  const found = useSignal<ModeratedAccount[] | null>(null);
  const task = useTask();
  const find = (event: SubmitEvent): void => {
    event.preventDefault();
    const q = String(new FormData(event.target as HTMLFormElement).get("q"));
    void task.run(async () => {
      found.value = await admin<ModeratedAccount[]>("GET", `players?${new URLSearchParams({ q })}`);
      changedAccounts.value = {};
    });
  };
  return (
    <>
      <form class="field-and-button" onSubmit={find}>
        <Field
          name="q"
          label={t.search}
          hint={t.searchHint}
          error={task.error}
          autocomplete="off"
        />
        <Button type="submit" busy={task.busy}>
          {t.find}
        </Button>
      </form>
      <Notice>{found.value?.length === 0 && t.nobody}</Notice>
      {found.value?.map((account) => (
        <article key={account.player.id} class="panel">
          <AccountCard account={account} />
        </article>
      ))}
    </>
  );
}
