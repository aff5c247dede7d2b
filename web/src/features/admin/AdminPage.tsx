import "./admin.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isRefused } from "../../lib/api";
import { Button } from "../../ui/Button";
import { Choice, Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { useTask } from "../../ui/useTask";
import { admin, token } from "./admin";
import { Players } from "./Players";
import { Reports } from "./Reports";
import { SiteStatus } from "./SiteStatus";
import { t } from "./texts";

export function AdminPage() {
  const view = useSignal<keyof typeof t.views | null>(null);
  useEffect(() => () => (token.value = ""), []);
  const shown = view.value;
  return (
    <Page title={t.title} narrow={!shown}>
      {shown ? (
        <div class="stack admin">
          <Choice
            label={t.view}
            hideLabel
            options={t.views}
            value={shown}
            onChange={(chosen) => (view.value = chosen)}
          />
          {shown === "status" && <SiteStatus />}
          {shown === "players" && <Players />}
          {(shown === "open" || shown === "closed") && (
            <Reports key={shown} closed={shown === "closed"} />
          )}
        </div>
      ) : (
        <TokenForm accepted={() => (view.value = "status")} />
      )}
    </Page>
  );
}

function TokenForm({ accepted }: { accepted(): void }) {
  const off = useSignal(false);
  const task = useTask();
  const check = (event: Event): void => {
    event.preventDefault();
    void task.run(() =>
      admin("GET", "reports").then(accepted, (error: unknown) => {
        off.value = isRefused(error, "not_found");
        throw error;
      }),
    );
  };
  return (
    <form class="panel" onSubmit={check}>
      <Field
        type="password"
        label={t.token}
        hint={t.tokenHint}
        error={off.value ? t.off : task.error}
        autocomplete="current-password"
        value={token.value}
        onInput={(event) => (token.value = event.currentTarget.value)}
      />
      <Button type="submit" kind="primary" busy={task.busy}>
        {t.open}
      </Button>
    </form>
  );
}
