import { say } from "../../../i18n/names";
import { signed } from "../../../lib/numbers";
import type { Gameplay } from "../../../table/game";
import { t as tableTexts } from "../../../table/texts";
import { describe as describeRound, summary } from "../describe";
import { round } from "../gameplay";
import { symbolOf } from "../ranking";
import { t as roundTexts } from "../texts";
import type { PartyView } from "../view";
import { GuessOrFoldAhead } from "./Guess";
import { scenes } from "./scenes";
import { t } from "./texts";

export const gameplay: Gameplay<PartyView> = {
  ...round,
  OutOfTurn: GuessOrFoldAhead,
  scenes,
  describe(event, nameOf) {
    if (event.kind === "round_scored") return null;
    if (event.kind === "guessed") return t.guesses(nameOf(event.seat), symbolOf(event.rank));
    if (event.kind === "deck_shuffled") return t.shuffled;
    if (event.kind === "fresh_stack") return t.freshStack(nameOf(event.seat), event.chips);
    return describeRound(event, nameOf);
  },
  summary(table) {
    const score = signed(table.seats[table.you ?? -1]?.score ?? 0);
    return say`${t.standing(table.round, table.rounds, score)} ${summary(table)}`;
  },
  progress: ({ round, rounds, last_round, cards_left }) => ({
    round: roundTexts.roundOf(round, rounds),
    last: last_round ? roundTexts.lastRound : null,
    cardsLeft: tableTexts.cardsLeft(cards_left),
  }),
  whyOver: ({ round }) => t.played(round),
  leaveWarning: () => t.leave,
};
