// What a picture says, before anything is drawn.

import { gameName } from "../../games/catalog";
import { type Phrase, say, type Words } from "../../i18n/names";
import { signed } from "../../lib/numbers";
import type { GameResult, Table } from "../../protocol";
import { t as results } from "../../room/lobby/texts";
import type { Gameplay, Showdown } from "../../table/game";
import { namesOf } from "../../table/names";
import { isDraw, victors } from "../../table/outcome";
import { t } from "./texts";

export interface Sitter {
  seat: number;
  name: Phrase;
  avatar: string | null;
  hands: string[][];
  winner: boolean;
  /** A word or a figure after the name. */
  note: string | null;
  place?: number;
}

export interface Poster extends Omit<Showdown, "line" | "seats"> {
  line: Words;
  /** Above the line: the game and the round. */
  caption: string;
  sitters: Sitter[];
  /** On the cloth, where there is neither a pot nor a house. */
  remark?: Words;
}

export function posterOf(table: Table, gameplay: Gameplay): Poster {
  const { seats, ...told } = gameplay.showdown(table) ?? { line: "", seats: [] };
  const sitters = table.seats.map((one, seat): Sitter => {
    return {
      seat,
      name: say`${one}`,
      avatar: one.avatar,
      hands: [],
      winner: false,
      note: null,
      ...seats[seat],
    };
  });
  const result = table.phase === "over" ? table.result : null;
  const caption = `${gameName(table.game)} · ${result ? t.result : gameplay.progress(table).round}`;
  if (!result) return { ...told, caption, sitters: sitters.filter((it) => it.hands.length > 0) };
  return {
    caption,
    line: headline(table, result),
    house: told.house,
    remark: result.cause === "played_out" ? gameplay.whyOver({ ...table, you: null }) : undefined,
    sitters: result.standings.flatMap(({ seat, place, chips, score, forfeited }) => {
      const note = forfeited ? results.forfeited : score === null ? String(chips) : signed(score);
      const sitter = sitters[seat];
      return sitter ? { ...sitter, place, note, winner: victors(result).includes(seat) } : [];
    }),
  };
}

/** Never "You win", since the picture is for others. */
function headline({ seats }: Table, result: GameResult): Words {
  const { winners, solo, standings } = result;
  const nameOf = namesOf(seats);
  if (solo) return results.theirSolo[solo](nameOf(0));
  if (winners.length === 0) return results.noWinner;
  if (isDraw(result)) return results.draw;
  return winners.length > 2
    ? results.manyWin(winners.length)
    : results.wins(winners.map(nameOf), standings.length);
}
