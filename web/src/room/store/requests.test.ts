import { expect, test, vi } from "vitest";
import type { ClientMessage } from "../../protocol";
import { Requests } from "./requests";

test.each<[ClientMessage, number]>([
  [{ type: "show_cards", agree: false }, 1],
  [{ type: "hide_code", hidden: true }, 1],
  [{ type: "show_cards", agree: true }, 0],
])("%j, asked offline in an earlier game, is sent %i times", (message, times) => {
  const send = vi.fn();
  const requests = new Requests(send);
  void requests.add(message, "lobby");
  requests.resume([], "playing");
  expect(send).toHaveBeenCalledTimes(times);
});
