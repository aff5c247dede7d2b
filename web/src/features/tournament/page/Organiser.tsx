import { useSignal } from "@preact/signals";
import { plain } from "../../../i18n/names";
import { t as site } from "../../../i18n/site";
import { api } from "../../../lib/api";
import { tournamentPath } from "../../../lib/roomAddress";
import { type ScreenLink, TOURNAMENT } from "../../../protocol";
import { LinkButtons, QrCode } from "../../../room/lobby/Invite";
import { t as lobby } from "../../../room/lobby/texts";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { useTask } from "../../../ui/useTask";
import { stillPlaying } from "../field";
import { takesEntries } from "../next";
import { t as common, titleOf } from "../texts";
import { Hold } from "./controls";
import { wordLength } from "./Facts";
import { t } from "./organiserTexts";
import { type LiveProps, request, type TournamentSlots } from "./parts";

/** The organiser's controls, but for those on a person or a duel. */
export function Organiser(props: LiveProps & Pick<TournamentSlots, "ScreenLink">) {
  const { tournament, store } = props;
  const { id, phase, rules, entry_open } = tournament;
  const link = location.origin + tournamentPath(id);
  if (phase === "over") return <Notice>{tournament.correctable && t.stillCorrectable}</Notice>;
  return (
    <section class="panel organiser" aria-label={t.controls}>
      {phase === "open" && (
        <div class="qr-frame">
          <QrCode text={link} label={lobby.qrCode} />
        </div>
      )}
      <div class="stack">
        <LinkButtons
          link={link}
          words={common.link}
          text={common.inviteText(plain(titleOf(rules.name)))}
          secret={false}
        >
          <BigScreen id={id} Link={props.ScreenLink} />
        </LinkButtons>
        {takesEntries(tournament) && (
          <Switch
            label={t.closeEntry}
            checked={store.requests.pending("close_entry")?.closed ?? !entry_open}
            onChange={(closed) => request(store, { type: "close_entry", closed })}
          />
        )}
        {phase === "open" ? <Start {...props} /> : <Hold {...props} />}
      </div>
    </section>
  );
}

function Start({ tournament, store }: LiveProps) {
  const asking = useSignal(false);
  const { plan, rules } = tournament;
  const count = stillPlaying(tournament).length;
  const missing = TOURNAMENT.players.min - count;
  const length = wordLength(plan, rules.bank_seconds, rules.duel.house_rules.holdem === true);
  return (
    <>
      <Button
        kind="primary"
        disabled={missing > 0}
        busy={Boolean(store.requests.pending("start"))}
        onClick={() => (asking.value = true)}
      >
        {t.start}
      </Button>
      <p class="field-note" role="status">
        {missing > 0 ? t.needsMore(missing) : `${common.players(count)} · ${length}`}
      </p>
      {asking.value && (
        <Confirm
          title={t.startTitle(count)}
          warning={`${common.format(plan)}. ${length}. ${plan.swiss_rounds > 1 ? t.lateMayJoin : t.noLateEntry}`}
          yes={t.startNow}
          no={site.cancel}
          kind="primary"
          onYes={() => request(store, { type: "start" })}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}

function BigScreen({ id, Link }: { id: string; Link: TournamentSlots["ScreenLink"] }) {
  const [shown, secret] = [useSignal(false), useSignal<string | null>(null)];
  const task = useTask();
  const make = (): Promise<void> =>
    task.run(async () => {
      secret.value = (await api<ScreenLink>("POST", `/api/tournaments/${id}/screen`)).screen;
    });
  return (
    <>
      <Button small aria-haspopup="dialog" onClick={() => (shown.value = true)}>
        {t.bigScreen}
      </Button>
      {shown.value && (
        <Dialog title={t.bigScreen} onClose={() => (shown.value = false)}>
          <p>{t.screenHint}</p>
          {secret.value && <Link secret={secret.value} />}
          <Notice tone="error">{task.error}</Notice>
          <Button kind={secret.value ? "plain" : "primary"} busy={task.busy} onClick={make}>
            {secret.value ? t.replaceScreen : t.makeScreen}
          </Button>
          <p class="field-note">{t.screenWarning}</p>
        </Dialog>
      )}
    </>
  );
}
