import "../../ui/list.css";
import { useSignal } from "@preact/signals";
import { defineTexts, timeOf } from "../../i18n";
import { t as site } from "../../i18n/site";
import { api } from "../../lib/api";
import { type NewToken, TOKENS, type TokenListing } from "../../protocol";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Field } from "../../ui/Field";
import { LoadError } from "../../ui/LoadError";
import { useLoaded } from "../../ui/useLoaded";
import { useTask } from "../../ui/useTask";

const t = defineTexts(
  {
    title: "Tokens for programs",
    about:
      "A program with a token plays as you, labelled a program. It cannot change your account.",
    name: "Token name",
    make: "Make a token",
    fresh: "Your new token",
    once: "Copy it now. It is not shown again.",
    unnamed: "Unnamed token",
    until: (time: string) => `Works until ${time}`,
    revoke: "Revoke",
    warning: "The program that uses it is disconnected at once.",
  },
  {
    title: "프로그램용 토큰",
    about:
      "토큰이 있는 프로그램은 내 이름으로 플레이하고 프로그램으로 표시돼요. 계정은 바꿀 수 없어요.",
    name: "토큰 이름",
    make: "토큰 만들기",
    fresh: "새 토큰",
    once: "지금 복사해 두세요. 다시 볼 수 없어요.",
    unnamed: "이름 없는 토큰",
    until: (time) => `${time}까지 사용 가능`,
    revoke: "폐기",
    warning: "이 토큰을 쓰는 프로그램의 연결이 바로 끊겨요.",
  },
);

/** Folded away, since most players write no program. */
export function Tokens() {
  const opened = useSignal(false);
  return (
    <details class="panel" onToggle={() => (opened.value = true)}>
      <summary>{t.title}</summary>
      {opened.value && <TokenList />}
    </details>
  );
}

function TokenList() {
  const tokens = useLoaded("tokens", () => api<TokenListing[]>("GET", "/api/me/tokens"));
  const name = useSignal("");
  const fresh = useSignal<NewToken | null>(null);
  const doomed = useSignal<TokenListing | null>(null);
  const task = useTask();
  const make = (event: Event): void => {
    event.preventDefault();
    void task.run(async () => {
      fresh.value = await api<NewToken>("POST", "/api/me/tokens", { name: name.value });
      name.value = "";
      tokens.retry();
    });
  };
  const revoke = ({ id }: TokenListing): void =>
    void task.run(() => api("DELETE", `/api/me/tokens/${id}`).finally(tokens.retry));
  const asked = doomed.value;
  return (
    <div class="stack">
      <p class="muted">{t.about}</p>
      <form class="field-and-button" onSubmit={make}>
        <Field
          label={t.name}
          error={task.error}
          maxLength={TOKENS.name}
          autocomplete="off"
          value={name.value}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
        <Button type="submit" busy={task.busy}>
          {t.make}
        </Button>
      </form>
      {fresh.value && tokens.value?.some(({ id }) => id === fresh.value?.id) && (
        <Field
          label={t.fresh}
          hint={t.once}
          readOnly
          value={fresh.value.token}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <LoadError of={tokens} />
      <ul class="entries plain-list">
        {tokens.value?.map((token) => (
          <li key={token.id}>
            <span class="entry-words">
              <bdi>{token.name || t.unnamed}</bdi>
              <span class="muted">{t.until(timeOf(token.expires_at))}</span>
            </span>
            <Button
              small
              aria-label={`${t.revoke}: ${token.name || t.unnamed}`}
              onClick={() => (doomed.value = token)}
            >
              {t.revoke}
            </Button>
          </li>
        ))}
      </ul>
      {asked && (
        <Confirm
          title={asked.name || t.unnamed}
          warning={t.warning}
          yes={t.revoke}
          no={site.cancel}
          onYes={() => revoke(asked)}
          onClose={() => (doomed.value = null)}
        />
      )}
    </div>
  );
}
