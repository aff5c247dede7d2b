// What a picture says, before anything is drawn.

import { gameName } from "../../games/catalog";
import { bare, type Named, type Phrase, say, type Words } from "../../i18n/names";
import { signed } from "../../lib/numbers";
import type { Award, GameResult, Table } from "../../protocol";
import { headline, lastPlace, moodOf, whyOver } from "../../room/result/ending";
import { t as results } from "../../room/result/texts";
import type { Mood } from "../../table/Face";
import type { Gameplay, Showdown } from "../../table/game";
import { namesOf } from "../../table/names";
import { type Ranking, victors } from "../../table/outcome";
import { t } from "./texts";

export interface Sitter {
  seat: number;
  name: Phrase;
  avatar: string | null;
  hands: string[][];
  winner: boolean;
  /** A word or a figure after the name. */
  note: string | null;
  place?: number | undefined;
  mood?: Mood;
}

export interface Poster extends Omit<Showdown, "line" | "seats"> {
  line: Words;
  /** Above the line: the game and the round. */
  caption: string;
  sitters: Sitter[];
  /** For a result, which is drawn as a podium. */
  ending?: Ending;
}

export interface Ending {
  result: Ranking;
  why: Words;
  forfeit: { seats: number[]; whose: Words; text: string } | null;
  awards: Array<Award & { name: Named }>;
}

export function posterOf(table: Table, gameplay: Gameplay): Poster {
  // Never "You win", since the picture is for others.
  if (table.phase === "over" && table.result) {
    return ofResult({ ...table, you: null }, table.result, gameplay);
  }
  const { seats, ...told } = gameplay.showdown(table) ?? { line: "", seats: [] };
  return {
    ...told,
    caption: `${gameName(table.game)} · ${gameplay.progress(table).round}`,
    sitters: seats.flatMap((shown, seat) =>
      shown.hands.length > 0 ? { ...sitterAt(table, seat), ...shown } : [],
    ),
  };
}

function ofResult(table: Table, result: GameResult, gameplay: Gameplay): Poster {
  const nameOf = namesOf(table.seats);
  const [text, seats] = [table.room.settings.forfeit, lastPlace(result)];
  const ranked = victors(result).length > 0;
  return {
    caption: `${table.room.settings.name ?? gameName(table.game)} · ${t.result}`,
    line: headline(table, result),
    sitters: result.standings.map(({ seat, place, chips, score, forfeited }) => ({
      ...sitterAt(table, seat),
      hands: [],
      winner: victors(result).includes(seat),
      note: forfeited ? results.forfeited : score === null ? String(chips) : signed(score),
      place: ranked ? place : undefined,
      mood: moodOf(result, seat),
    })),
    ending: {
      result,
      why: whyOver(table, result, gameplay),
      forfeit:
        text && seats.length > 0
          ? { seats, text, whose: results.forfeitFor(seats.map(nameOf)) }
          : null,
      awards: result.awards.map((award) => ({ ...award, name: nameOf(award.seat) })),
    },
  };
}

function sitterAt({ seats }: Table, seat: number): Pick<Sitter, "seat" | "name" | "avatar"> {
  return { seat, name: say`${namesOf(seats)(seat)}`, avatar: seats[seat]?.avatar ?? null };
}

/** For someone who cannot see the picture. */
export function inWords({ caption, line, ending }: Poster): string {
  const { forfeit, awards = [] } = ending ?? {};
  const honours = awards.map(({ award, name }) => say`${results.awards[award].title}: ${name}`);
  if (forfeit) honours.push(say`${forfeit.whose}: ${forfeit.text}`);
  return [`${caption}: ${bare(line)}`, ...honours.map(bare)].join(". ");
}
