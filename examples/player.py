"""Plays one game of Indian Poker. Give it an invite link, or a site's address to meet a bot."""

import json
import os
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import connect
from websockets.sync.connection import Connection

TOKEN = os.environ.get("FACECARD_TOKEN") or sys.exit("Set FACECARD_TOKEN to your token.")
HEADERS = {"Authorization": f"Bearer {TOKEN}", "User-Agent": "player.py"}
NO_TOKEN = "The token is no longer good."


def explain(error: dict[str, str]) -> str:
    return NO_TOKEN if error["code"] == "not_signed_in" else error["message"]


def choose(table: dict[str, Any]) -> dict[str, Any]:
    """Our own card is hidden, so go by the highest that we can see. The ace is low."""
    cards = [seat["card"] for seat in table["seats"] if seat["card"] and not seat["folded"]]
    highest = max((int(card[:-1].replace("A", "1")) for card in cards), default=0)
    least, most = table["legal"]["min"], table["legal"]["max"]
    if highest >= 8:
        return {"type": "fold", "turn": table["turn"]}
    chips = min(least + 3, most) if highest <= 3 else least
    return {"type": "bet", "turn": table["turn"], "chips": chips}


def play(socket: Connection, opening: list[dict[str, str]]) -> None:
    answered = 0
    while True:
        frame = json.loads(socket.recv())
        if frame["type"] == "error":
            print(explain(frame), file=sys.stderr)
        if frame["type"] != "table" or frame["you"] is None:
            continue
        while opening and frame["phase"] != "playing":
            socket.send(json.dumps(opening.pop(0)))
        if frame["legal"] and frame["turn"] > answered:
            answered, move = frame["turn"], choose(frame)
            print(f"Round {frame['round']}:", move["type"], move.get("chips", ""), flush=True)
            socket.send(json.dumps(move))
        if end := next((it for it in frame["events"] if it["kind"] == "game_over"), None):
            won = frame["you"] in frame["result"]["winners"]
            print("It was a draw." if end["draw"] else "I won." if won else "I lost.")
            socket.send(json.dumps({"type": "leave"}))
            return


link = urlsplit(sys.argv[-1])
if not link.netloc:
    sys.exit("Give a site's address, or an invite link.")
site, code = f"{link.scheme}://{link.netloc}", link.path.removeprefix("/r/").strip("/")
opening = [{"type": "ready"}]
try:
    if not code:
        with urlopen(Request(f"{site}/api/rooms", b'{"game": "indian-poker"}', HEADERS)) as reply:
            code = json.load(reply)["code"]
        opening = [{"type": "add_bot", "level": "normal"}, {"type": "start"}]
    path = f"/api/rooms/{code}/socket?{link.query}&refusal=frame"
    address = f"ws{site.removeprefix('http')}{path}"
    with connect(address, additional_headers=HEADERS, user_agent_header=None) as socket:
        play(socket, opening)
except HTTPError as refusal:
    is_ours = refusal.headers.get_content_type() == "application/json"
    sys.exit(explain(json.load(refusal)["error"]) if is_ours else "The site did not answer.")
except ConnectionClosed as closed:
    # After a refusal, 4005, its message has said why.
    endings: dict[int, str | int] = {4004: NO_TOKEN, 4005: 1}
    sys.exit(endings.get(closed.rcvd.code if closed.rcvd else 0, "The connection was lost."))
except (OSError, InvalidHandshake):
    sys.exit("The site did not answer.")
