// How long pairing 64 players takes as Wasm on the Workers runtime: `node bench/tournament/pairing.ts [RUNS]`.

import { timeExample } from "../wasm.ts";

const ROUNDS = Array.from({ length: 7 }, (_, at) => `round ${at + 1}`);

await timeExample("tournament", "tournament_pairing", 700, ROUNDS);
