// Plays one game of Indian Poker. Give it an invite link, or a site's address to meet a bot.

/** @import { ClientMessage, ServerMessage } from "../web/src/protocol.ts" */

import { argv, env, exit } from "node:process";

const headers = { Authorization: `Bearer ${env.FACECARD_TOKEN}` };

/**
 * Our own card is hidden, so go by the highest that we can see. The ace is low.
 * @type {(cards: string[], legal: {min: number, max: number}) => number | undefined}
 */
const chipsToBet = (cards, { min, max }) => {
  const highest = Math.max(...cards.map((card) => Number.parseInt(card, 10) || 1));
  if (highest < 8) return highest <= 3 ? Math.min(min + 3, max) : min;
};

const link = new URL(argv[2] ?? "");
let code = link.pathname.split("/")[2];
/** @type {ClientMessage[]} */
let opening = [{ type: "ready" }];
if (!code) {
  const body = JSON.stringify({ game: "indian-poker" });
  const reply = await fetch(new URL("/api/rooms", link), { method: "POST", headers, body });
  if (!reply.ok) throw new Error(await reply.text());
  code = JSON.parse(await reply.text()).code;
  opening = [{ type: "add_bot", level: "normal" }, { type: "start" }];
}

const path = `/api/rooms/${code}/socket?${link.searchParams}&rail=1&refusal=frame`;
// Unlike a browser's, Node's WebSocket takes headers.
const socket = new WebSocket(new URL(path, link), { headers });
const send = (/** @type {ClientMessage} */ message) => socket.send(JSON.stringify(message));
let answered = 0;

socket.onclose = ({ code }) => exit(code === 4000 ? 0 : 1);
socket.onmessage = ({ data }) => {
  /** @type {ServerMessage} */
  const frame = JSON.parse(data);
  if (frame.type === "error") console.error(frame.message);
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
  if (frame.events.some(({ kind }) => kind === "game_over")) {
    console.log(frame.result?.winners.includes(frame.you) ? "I won." : "I lost.");
    send({ type: "leave" });
  }
};
