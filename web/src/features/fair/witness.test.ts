import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { cardsOf, commitmentTo, METHOD, shuffled } from "../../lib/shuffle";
import type { Table } from "../../protocol";
import { Witness } from "./witness.testing";

const [FIRST, SECOND, THIRD] = ["01".repeat(32), "02".repeat(32), "03".repeat(32)];
const POKER_DECK = cardsOf("SHDC", 10);
const ENDED = { kind: "round_ended", shared: [], cards: [] };
const OUT = { kind: "knocked_out" };

/** A server for four seats, of which the witness has the first. Deals go by their secret seeds. */
function room(rival: object = {}, rivalSeed: string | null = null, code?: string) {
  const seeds = new Map<string, string>();
  const witness = new Witness((sent) => {
    if (sent.type === "seed") seeds.set(sent.commitment, sent.seed);
  }, code);
  const show = (table: object, out = 0): void => {
    const seats = [0, 1, 2, 3].map((at) => ({
      ...{ player: `p${at}`, bot: null, left: false, card: null, knocked_out: at >= 4 - out },
      ...(at === 1 && rival),
    }));
    const blank = {
      commitment: null,
      next_deal: null,
      result: null,
      events: [],
      seen: [],
      shared: [],
    };
    witness.see({ game: "indian-poker", you: 0, seats, ...blank, ...table } as unknown as Table);
  };
  const dealOf = (secret: string) => {
    const commitment = commitmentTo(secret);
    const player_seeds = [seeds.get(commitment) ?? null, rivalSeed, null, null];
    return { method: METHOD, commitment, server_seed: secret, player_seeds };
  };
  const game = (secret: string, cards: number) => ({
    commitment: commitmentTo(secret),
    seen: shuffled(dealOf(secret), 0, POKER_DECK).slice(0, cards),
  });
  return {
    witness,
    /** The room confirms our seed, and then starts the game with us in seat `you` and no seed of ours. */
    startWithoutSeed(secret: string, you: number | null) {
      const commitment = commitmentTo(secret);
      show({ phase: "lobby", you, next_deal: { commitment, your_seed: seeds.get(commitment) } });
      seeds.delete(commitment);
      show({ phase: "playing", round: 1, you, ...game(secret, 0) });
    },
    offer(secret: string) {
      show({ phase: "lobby", next_deal: { commitment: commitmentTo(secret), your_seed: null } });
    },
    play(secret: string, { round = 1, cards = 0, out = 0, events = [] as object[] } = {}) {
      show({ phase: "playing", round, events, ...game(secret, cards) }, out);
    },
    end(secret: string, { round = 1, cards = 4, out = 0, next = THIRD } = {}) {
      const next_deal = { commitment: commitmentTo(next), your_seed: null };
      const result = { deal: dealOf(secret) };
      show({ phase: "over", round, result, next_deal, ...game(secret, cards) }, out);
      return witness.verdict.value;
    },
  };
}

describe("after a disconnection", () => {
  test("a deal that replaces a seeded one gets the weaker mark, with no alarm", () => {
    const { witness, offer, play, end } = room();
    offer(FIRST);
    witness.disconnected();
    offer(SECOND);
    play(SECOND);
    expect(end(SECOND)?.kind).toBe("replacement");
    expect(witness.alarm.value).toBeNull();
    play(THIRD);
    expect(end(THIRD, { next: FIRST })?.kind).toBe("verified");
  });

  test("so does an earlier offer that the server goes back to", () => {
    const { witness, offer, play, end } = room();
    for (const secret of [FIRST, SECOND]) {
      offer(secret);
      witness.disconnected();
    }
    play(FIRST);
    expect(end(FIRST)?.kind).toBe("replacement");
  });

  test("the same deal is verified, whether on offer, in play or over", () => {
    const { witness, offer, play, end } = room();
    for (const step of [offer, offer, play]) {
      step(FIRST);
      witness.disconnected();
    }
    expect(end(FIRST)?.kind).toBe("verified");
    play(THIRD);
    expect(end(THIRD, { next: SECOND })?.kind).toBe("verified");
  });
});

describe("after a reload", () => {
  beforeEach(() => {
    const kept = new Map<string, string>();
    const getItem = (key: string) => kept.get(key) ?? null;
    vi.stubGlobal("localStorage", { getItem, setItem: kept.set.bind(kept) });
  });
  afterEach(() => {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  /** A new page is offered this deal, and plays it through. */
  function verdictOn(secret: string, code?: string) {
    const { offer, play, end } = room({}, null, code);
    offer(secret);
    play(secret);
    return end(secret);
  }

  test("a deal that replaces a seeded one gets the weaker mark, and the next is verified", () => {
    room().offer(FIRST);
    room().offer(SECOND);
    expect(verdictOn(SECOND)?.kind).toBe("replacement");
    expect(verdictOn(THIRD)?.kind).toBe("verified");
  });

  test("a deal that replaced another before our eyes still fails", () => {
    const { offer, witness } = room();
    offer(FIRST);
    offer(SECOND);
    expect(witness.alarm.value).toMatchObject({ fault: "swapped" });
    expect(verdictOn(SECOND)).toMatchObject({ kind: "failed", fault: "swapped" });
  });

  test("the same deal is verified, and so is another room's", () => {
    room().offer(FIRST);
    expect(verdictOn(SECOND, "9999")?.kind).toBe("verified");
    expect(verdictOn(FIRST)?.kind).toBe("verified");
  });

  test("so is a deal under the same code on another day", () => {
    room().offer(FIRST);
    vi.setSystemTime(Date.now() + 86_400_000);
    expect(verdictOn(SECOND)?.kind).toBe("verified");
  });
});

test.each([
  ["a bot with a player's id", { bot: "hard" }, { kind: "failed", fault: "seats" }],
  ["a bot with none", { bot: "hard", player: null }, { kind: "failed", fault: "seats" }],
  ["a leaver whom a bot replaced", { bot: "normal", left: true }, { kind: "verified" }],
])("a seed in the seat of %s", (_, rival, verdict) => {
  const { offer, play, end } = room(rival, "bb".repeat(32));
  offer(FIRST);
  play(FIRST);
  expect(end(FIRST)).toMatchObject(verdict);
});

test.each([
  ["in a seat", 0, { kind: "failed", fault: "dropped" }],
  ["at the rail", null, { kind: "late" }],
])("a confirmed seed that the deal leaves out, for someone who is then %s", (_, you, verdict) => {
  const { offer, startWithoutSeed, witness, end } = room();
  offer(FIRST);
  startWithoutSeed(FIRST, you);
  expect(witness.alarm.value).toBeNull();
  expect(end(FIRST)).toMatchObject(verdict);
});

describe("from round 2, with one of four knocked out, only these counts of cards pass", () => {
  test.each([
    ["the next round", { round: 3, out: 1, events: [ENDED] }, [7]],
    ["a round that knocks out another", { round: 3, out: 2, events: [ENDED, OUT] }, [7]],
    ["two rounds in one table", { round: 4, out: 2, events: [ENDED, OUT, ENDED] }, [9]],
    ["the same, knocking out last", { round: 4, out: 2, events: [ENDED, ENDED, OUT] }, [10]],
    ["the same table again", { round: 2, out: 1, events: [ENDED, OUT] }, [4]],
    ["three missed rounds", { round: 5, out: 1 }, [13]],
    ["three missed rounds with a knockout", { round: 5, out: 2 }, [11, 12, 13]],
    ["an earlier round", { round: 1, out: 1 }, []],
  ])("%s", (_, table, counts) => {
    const passing = [...Array(20).keys()].filter((cards) => {
      const { offer, play, end } = room();
      offer(FIRST);
      play(FIRST);
      play(FIRST, { round: 2, cards: 4, out: 1, events: [ENDED, OUT] });
      play(FIRST, { ...table, cards });
      return end(FIRST, { ...table, cards: cards + 4 - table.out })?.kind === "verified";
    });
    expect(passing).toEqual(counts);
  });
});
