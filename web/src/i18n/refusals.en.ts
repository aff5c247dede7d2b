import { minutesTo, timeOf } from ".";
import type { RefusalTexts } from "./refusals";

const fields: Record<string, string> = {
  turn_seconds: "Turn time",
  chips: "Chips each",
  max_players: "Most players",
  hands: "Hands",
};

const texts: Record<string, string> = { name: "A room’s name", forfeit: "A forfeit" };

const hourlyLimits: Record<string, string> = {
  guests: "Too many guests have joined from your network in the last hour.",
  rooms: "Your network has made too many rooms in the last hour.",
  wrong_codes: "Too many wrong room codes have been tried. An invite link still works.",
  writes: "Your network has made too many changes in the last hour.",
  hourly: "You have done that too often in the last hour.",
};

export const en: RefusalTexts = {
  offline: "The server could not be reached. Check your connection and try again.",
  socketsBlocked:
    "Your network seems to block WebSockets, which games need. Try another network, or turn off a proxy or VPN.",
  malformed: "The server could not read that. Reload the page and try again.",
  too_large: "That is too large to send.",
  too_fast: ({ field = "", until = 0 }) => {
    if (field === "rows")
      return `Your network has used up its share of this site for today. A game in play can still be finished. Play again from ${timeOf(until)}.`;
    if (field === "walkouts")
      return `You left rated games before they began, so you can look for another in ${minutesTo(until)} min.`;
    return hourlyLimits[field]
      ? `${hourlyLimits[field]} Try again in ${minutesTo(until)} min.`
      : "That was too fast. Wait a moment and try again.";
  },
  not_found: "That could not be found.",
  not_signed_in: "You are signed out. Sign in again.",
  wrong_origin: "This page is not at the site's own address. Open the site directly.",
  unavailable: "The server could not do that just now. Try again.",

  name_taken: "That nickname is taken, or looks too much like one that is.",
  name_length: ({ min = 2, max = 16 }) => `A nickname has ${min} to ${max} characters.`,
  name_characters: "That nickname has invisible or unusable characters. Try letters and numbers.",
  guests_off: "This site takes no guests. Sign in with an account.",
  onboarding_needed: "Choose a nickname first.",
  banned: ({ until }) => `This account is banned ${until ? `until ${timeOf(until)}` : "for good"}.`,
  wrong_account: "Another tab has changed who is signed in, so nothing was done.",
  bad_picture: "That picture cannot be used. Choose a PNG, JPEG or WebP image.",

  too_many_rooms:
    "Your network has too many rooms open. Use one of them, or wait for one to close.",
  bad_setting: ({ field = "", min, max, message }) => {
    if (fields[field]) return `${fields[field]} must be a whole number from ${min} to ${max}.`;
    if (texts[field]) return `${texts[field]} takes at most ${max} characters.`;
    return field === "twists" ? "A game has twists or Hold'em, not both. Turn one off." : message;
  },
  no_free_code: "Every room code is in use. Try again in a few minutes.",
  site_full: ({ field, until = 0 }) =>
    field === "requests"
      ? `The site is taking no more requests. If it has used up today's, it is back from ${timeOf(until)}.`
      : `The site is full for today. Open rooms play on, and new ones can be made from ${timeOf(until)}.`,
  unknown_room: "No room has that code. Check it, or ask for a new invite.",
  invite_expired: "That invite is for a room that has closed. Ask for a new one.",
  room_full: "That room is full.",
  character_locked: "Beat the opponent before that one first.",
  private_duel: "That room is someone’s game against a bot. Nobody else can come in.",
  open_elsewhere: "That room is open in another tab or on another device.",
  unknown_screen: "This screen link has ended. Ask the host for a new one.",
  room_locked: "The host has locked that room.",
  removed: "The host removed you from this room.",
  game_under_way: ({ field }) =>
    field === "rated"
      ? "You are still in a rated game. Finish it or leave it first."
      : "A game is under way in that room. Try again when it ends.",
  no_spectators: "That room does not allow spectators.",
  too_many_kept_rooms: ({ max = 5 }) =>
    `You already keep ${max} rooms. Delete one under “Your rooms” on the main page first.`,

  too_many_blocks: ({ max = 500 }) => `You can block ${max} players. Unblock one first.`,
  not_in_room: "You can report a player only from a room that you are in.",
  wrong_token: "That is not the site's admin token.",
  not_for_programs: "A program cannot do that.",
  too_many_tokens: ({ max = 10 }) => `You can have ${max} tokens. Revoke one first.`,

  not_host: "Only the host can do that.",
  not_seated: "Take a seat first.",
  no_such_player: "That player is no longer here.",
  not_enough_players: "More players are needed. Invite a friend or add a bot.",
  no_game_in_play: "No game is in play.",
  not_your_turn: "It is not your turn.",
  stale_turn: "That turn has already passed.",
  illegal_amount: ({ min, max }) =>
    min === undefined
      ? "You cannot bet that amount."
      : min === max
        ? `You can only bet ${min}.`
        : `Bet a whole number from ${min} to ${max}.`,
  illegal_action: "You cannot do that now.",
  not_in_call: "That player is not in the call.",
  call_not_agreed: "Both of you must agree to the call first.",
  bad_signal: "The call could not be set up. Leave it and join again.",
  stale_seed: "The next shuffle has changed, so your share of it will be sent again.",
  chat_length: ({ max = 300 }) => `A message has 1 to ${max} characters.`,
};
