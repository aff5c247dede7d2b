"""Plays one game of Indian Poker. Give it an invite link, or a site's address to meet a bot."""

import json
import os
import sys
from typing import Any
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.sync.client import connect

HEADERS = {"Authorization": f"Bearer {os.environ['FACECARD_TOKEN']}", "User-Agent": "player.py"}


def choose(table: dict[str, Any]) -> dict[str, Any]:
    """Our own card is hidden, so go by the highest that we can see. The ace is low."""
    cards = [seat["card"] for seat in table["seats"] if seat["card"] and not seat["folded"]]
    highest = max((int(card[:-1].replace("A", "1")) for card in cards), default=0)
    least, most = table["legal"]["min"], table["legal"]["max"]
    if highest >= 8:
        return {"type": "fold", "turn": table["turn"]}
    chips = min(least + 3, most) if highest <= 3 else least
    return {"type": "bet", "turn": table["turn"], "chips": chips}


link = urlsplit(sys.argv[1])
site, code = f"{link.scheme}://{link.netloc}", link.path.removeprefix("/r/").strip("/")
opening = [{"type": "ready"}]
if not code:
    with urlopen(Request(f"{site}/api/rooms", b'{"game": "indian-poker"}', HEADERS)) as reply:
        code = json.load(reply)["code"]
    opening = [{"type": "add_bot", "level": "normal"}, {"type": "start"}]

address = f"ws{site.removeprefix('http')}/api/rooms/{code}/socket?{link.query}&rail=1&refusal=frame"
with connect(address, additional_headers=HEADERS, user_agent_header=None) as socket:
    answered = 0
    for frame in map(json.loads, socket):
        if frame["type"] == "error":
            print(frame["message"], file=sys.stderr)
        if frame["type"] != "table" or frame["you"] is None:
            continue
        while opening and frame["phase"] != "playing":
            socket.send(json.dumps(opening.pop(0)))
        if frame["legal"] and frame["turn"] > answered:
            answered, move = frame["turn"], choose(frame)
            print(f"Round {frame['round']}:", move["type"], move.get("chips", ""), flush=True)
            socket.send(json.dumps(move))
        if any(event["kind"] == "game_over" for event in frame["events"]):
            print("I won." if frame["you"] in frame["result"]["winners"] else "I lost.")
            socket.send(json.dumps({"type": "leave"}))
            break
