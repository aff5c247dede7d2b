import "./history.css";
import "./game.css";
import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { games } from "../../games";
import { gameName } from "../../games/catalog";
import { language } from "../../i18n";
import { api } from "../../lib/api";
import { readWholeNumber } from "../../lib/numbers";
import type { PageProps } from "../../lib/router";
import { address, navigate, replaceEntry } from "../../lib/router";
import { me } from "../../lib/session";
import type { Cost, GameSummary, Table } from "../../protocol";
import { LoadError } from "../../ui/LoadError";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { ChipsChart } from "./ChipsChart";
import { Costliest } from "./Costliest";
import { costliest, loadCosts } from "./costs";
import { Decisions } from "./Decisions";
import { endOfRound, framesOf, loadTables } from "./frames";
import { Record } from "./Record";
import { Replay } from "./Replay";
import { hasScores, seatOf } from "./seats";
import { t } from "./texts";

const LONG_GAME_STEPS = 100;

interface Slots {
  /** Says whether the deal was fair, given the game's tables. */
  DealMark: ComponentType<{ id: string; tables: Table[] }>;
}

export function GamePage({ params, DealMark }: PageProps & Slots) {
  const path = `/api/games/${params.id}/summary`;
  const game = useLoaded(path, () => api<GameSummary>("GET", path));
  return (
    <Page title={game.value ? gameName(game.value.settings.game) : t.pastGame}>
      <LoadError of={game} />
      {game.value && <PastGame game={game.value} DealMark={DealMark} />}
    </Page>
  );
}

function PastGame({ game, DealMark }: Slots & { game: GameSummary }) {
  const query = address.value.searchParams;
  const own = seatOf(game, me.value?.id);
  const asked = readWholeNumber(query.get("seat") ?? "") ?? own;
  const seat = game.seats[asked] ? asked : own;
  const replay = useLoaded(`${game.id} ${seat}`, async () => {
    const [gameplay, tables] = await Promise.all([
      games[game.settings.game].loadGameplay(),
      loadTables(game, seat),
    ]);
    return { seat, gameplay, tables };
  });
  const review = useLoaded(game.id, async () => (hasReview(game) ? loadCosts(game.id) : null));
  const moved = useSignal<number | null>(null);

  // Where the replay opens depends on the review, so it waits for that, unless that takes seconds.
  const isLong = (replay.value?.tables.length ?? 0) > LONG_GAME_STEPS;
  const shown = review.value !== undefined || review.error || isLong ? replay.value : undefined;
  const frames = useMemo(
    () => (shown ? framesOf(game, shown.tables, shown.gameplay) : []),
    [game, shown, language.value],
  );
  const costs = Array.isArray(review.value) && shown?.seat === own ? review.value : null;
  const frameOf = (cost?: Cost): number => frames.findIndex(({ step }) => step === cost?.step);
  const named = costs?.[(readWholeNumber(query.get("n") ?? "") ?? 0) - 1];
  const opening = named ?? costliest(costs ?? [])[0] ?? costs?.[0];
  const linked = endOfRound(frames, readWholeNumber(query.get("round") ?? ""));
  const at = moved.value ?? linked ?? Math.max(0, frameOf(opening));
  const step = frames[at]?.step ?? 0;
  const show = (cost: Cost): void => {
    moved.value = frameOf(cost);
    replaceEntry(`?n=${cost.number + 1}`);
  };
  const seeAs = (other: string): void => {
    moved.value = at;
    navigate(`?seat=${other}`, { replace: true });
  };
  const misnamed = query.has("n") && !named && moved.value === null;

  return (
    <>
      <LoadError of={replay} />
      <LoadError of={review} />
      <Notice>{review.value === "closed" && t.closed}</Notice>
      <Notice>{costs?.[0] && misnamed && t.noSuchDecision(costs.length)}</Notice>
      {(shown || replay.error) && (
        <div class={costs ? "game-page reviewed" : "game-page"}>
          {costs && (
            <Costliest
              {...{ costs, frames, show }}
              current={costs.find((it) => it.step === step)}
            />
          )}
          <Replay frames={frames} at={at} go={(to) => (moved.value = to)} />
          {costs?.[0] && <Decisions id={game.id} {...{ costs, step, show }} />}
          <div class="stack game-facts">
            <section class="panel">
              <h2>{hasScores(game) ? t.scoreByRound : t.chipsByRound}</h2>
              <ChipsChart game={game} seat={seat} />
            </section>
            <Record game={game} seat={seat} seeAs={seeAs}>
              {shown && <DealMark id={game.id} tables={shown.tables} />}
            </Record>
          </div>
        </div>
      )}
    </>
  );
}

function hasReview({ seats, settings }: GameSummary): boolean {
  const played = seats.some((seat) => seat.player === me.value?.id);
  return played && games[settings.game].review?.players === seats.length;
}
