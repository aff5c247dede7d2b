// Plays one game of Indian Poker. Give it an invite link, or a site's address to meet a bot.

/** @import { ClientMessage, ServerMessage } from "../web/src/protocol.ts" */

import { argv, env, exit } from "node:process";

/** @type {(why: string) => never} */
const fail = (why) => {
  console.error(why);
  exit(1);
};

const NO_TOKEN = "The token is no longer good.";
const explain = (/** @type {{code: string, message: string}} */ { code, message }) =>
  code === "not_signed_in" ? NO_TOKEN : message;

if (!env.FACECARD_TOKEN) fail("Set FACECARD_TOKEN to your token.");
const headers = { Authorization: `Bearer ${env.FACECARD_TOKEN}` };

/**
 * Our own card is hidden, so go by the highest that we can see. The ace is low.
 * @type {(cards: string[], legal: {min: number, max: number}) => number | undefined}
 */
const chipsToBet = (cards, { min, max }) => {
  const highest = Math.max(...cards.map((card) => Number.parseInt(card, 10) || 1));
  if (highest < 8) return highest <= 3 ? Math.min(min + 3, max) : min;
};

const link = URL.parse(argv[2] ?? "") ?? fail("Give a site's address, or an invite link.");
let code = link.pathname.split("/")[2];
/** @type {ClientMessage[]} */
let opening = [{ type: "ready" }];
if (!code) {
  const body = JSON.stringify({ game: "indian-poker" });
  const reply = await fetch(new URL("/api/rooms", link), { method: "POST", headers, body })
    .then(async (reply) => JSON.parse(await reply.text()))
    .catch(() => fail("The site did not answer."));
  code = reply.code ?? fail(explain(reply.error));
  opening = [{ type: "add_bot", level: "normal" }, { type: "start" }];
}

const path = `/api/rooms/${code}/socket?${link.searchParams}&refusal=frame`;
// Unlike a browser's, Node's WebSocket takes headers.
const socket = new WebSocket(new URL(path, link), { headers });
const send = (/** @type {ClientMessage} */ message) => socket.send(JSON.stringify(message));
let answered = 0;

socket.onclose = ({ code }) => {
  if (code === 4004) fail(NO_TOKEN);
  // After a refusal, its message has said why.
  if (code !== 4000 && code !== 4005) fail("The connection was lost.");
  exit(code === 4000 ? 0 : 1);
};
socket.onmessage = ({ data }) => {
  /** @type {ServerMessage} */
  const frame = JSON.parse(data);
  if (frame.type === "error") console.error(explain(frame));
  if (frame.type !== "table" || frame.you === null || frame.game === "blackjack") return;
  if (frame.phase !== "playing") opening.splice(0).forEach(send);
  const { legal, turn, seats } = frame;
  if (legal && turn > answered) {
    answered = turn;
    const cards = seats.flatMap((it) => ("card" in it && it.card && !it.folded ? it.card : []));
    const chips = chipsToBet(cards, legal);
    console.log(`Round ${frame.round}:`, chips ? `bet ${chips}` : "fold");
    send(chips ? { type: "bet", turn, chips } : { type: "fold", turn });
  }
  const end = frame.events.find((event) => event.kind === "game_over");
  if (end) {
    const won = frame.result?.winners.includes(frame.you);
    console.log(end.draw ? "It was a draw." : won ? "I won." : "I lost.");
    send({ type: "leave" });
  }
};
