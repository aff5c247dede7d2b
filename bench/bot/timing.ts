// How long the top bot's decisions take as Wasm on the Workers runtime: `node bench/bot/timing.ts [RUNS]`.

import { timeExample } from "../wasm.ts";

const DECISIONS = 2700;
/** In the order of `Sort` in decisions.rs. */
const SORTS = [
  "duel",
  "duel of Hold'em",
  "Classic, 3 to 8 seats",
  "Classic of Hold'em, 3 to 8 seats",
  "Party with twists, 2 seats",
  "Party, 6 to 8 seats, a plain round",
  "Party, 6 to 8 seats, a round of Hold'em",
  "Party, 6 to 8 seats, a round of Low",
];

await timeExample("bots", "bot_decisions", DECISIONS, SORTS);
