import { useSignal } from "@preact/signals";
import type { Words } from "../../../i18n/names";
import { t as site } from "../../../i18n/site";
import type { Tournament } from "../../../protocol";
import { Countdown } from "../../../room/feel/Countdown";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Confirm";
import { roundName } from "../boardTexts";
import { standingOf } from "../field";
import { duelPath } from "../following";
import { type Part, partIn, takesEntries, type Wait, waitIn } from "../next";
import { t, wordStanding } from "../texts";
import { type LiveProps, request } from "./parts";

/** Always says where the viewer stands, and what happens next. */
export function NextUp({ tournament, store }: LiveProps) {
  const { id, phase, you, your_duel, organiser, held } = tournament;
  const [part, wait] = [partIn(tournament), waitIn(tournament)];
  const organises = you === organiser.player;
  const [headline, detail] = wordPart(part, tournament);
  const timed = "ms" in wait && wait;
  const waitsForSelf = organises && phase === "open";
  return (
    <section class="panel next-up" aria-label={t.whatNext} data-part={part.is}>
      <div role="status">
        {phase !== "open" && <p class="next-round">{roundName(tournament)}</p>}
        <h2>{headline}</h2>
        {detail && <p>{detail}</p>}
        {part.is !== "duelling" && !waitsForSelf && (
          <p class="muted">
            {wordWait(wait)} {held && t.willHold}
          </p>
        )}
      </div>
      {timed && (
        <p class="next-time">
          {timed.for === "hold" ? t.holdEndsIn : t.nextRoundIn}{" "}
          <Countdown room={store} ms={timed.ms} />
        </p>
      )}
      {your_duel && (
        <a class="button primary" href={duelPath(id, your_duel)}>
          {t.toDuel}
        </a>
      )}
      {"mayJoin" in part && part.mayJoin && (
        <Button
          kind={organises ? "plain" : "primary"}
          busy={Boolean(store.requests.pending("join"))}
          onClick={() => request(store, { type: "join" })}
        >
          {part.is === "withdrawn" ? t.comeBack : organises ? t.playToo : t.join}
        </Button>
      )}
    </section>
  );
}

function wordPart(part: Part, tournament: Tournament): [headline: Words, detail?: Words | false] {
  const { you, organiser, phase } = tournament;
  switch (part.is) {
    case "visitor":
      return you === organiser.player
        ? [t.organising]
        : [t.visitor, !part.mayJoin && t.entryClosed];
    case "withdrawn":
      return [t.withdrawn, phase !== "open" && t.withdrawnHint];
    case "removed":
      return [t.removed];
    case "out":
      return [t.out, t.outHint];
    case "entered":
    case "late":
      return [t[part.is], t.enteredHint];
    case "duelling":
      return [
        part.opponent ? t.youPlay(part.opponent) : t.duelBegun,
        !tournament.your_duel && t.opening,
      ];
    case "between": {
      const { outcome, opponent, next } = part;
      return [
        outcome === "bye" || !opponent ? t.bye : t.outcomes[outcome](opponent),
        next ? t.nextOpponent(next) : phase === "swiss" && wordStanding(tournament),
      ];
    }
  }
}

function wordWait(wait: Wait): string | null {
  if (wait.for === "duels") return t.duelsLeft(wait.count);
  return wait.for === "start" ? t.waitingForStart : wait.for === "pairing" ? t.pairing : null;
}

export function Withdraw({ tournament, store }: LiveProps) {
  const asking = useSignal(false);
  if (standingOf(tournament, tournament.you)?.status !== "playing") return null;
  const withdraw = (): void => void request(store, { type: "withdraw" });
  const loses = partIn(tournament).is === "duelling" ? t.withdrawLoses : "";
  // Before the start nothing is lost, unless entry has closed.
  const isFree = tournament.phase === "open" && tournament.entry_open;
  return (
    <>
      <Button
        small
        kind="quiet"
        class="withdraw"
        onClick={isFree ? withdraw : () => (asking.value = true)}
      >
        {t.withdraw}
      </Button>
      {asking.value && (
        <Confirm
          title={t.withdrawTitle}
          warning={`${loses} ${takesEntries(tournament) ? t.mayReturn : t.noReturn}`}
          yes={t.withdraw}
          no={site.cancel}
          onYes={withdraw}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}
