import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { me } from "../../../lib/session";
import type { Me } from "../../../protocol";
import type { Room } from "../../../room/store/room";
import { attachBlocks } from "./blocksInRoom";
import { blocksLoaded, isBlocked, setBlocked } from "./silence";

const room = { subscribe: () => () => {} } as unknown as Room;
const fetch = vi.fn();

beforeEach(({ task }) => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", fetch.mockReset().mockRejectedValue(new TypeError("offline")));
  me.value = { id: task.id } as Me;
});
afterEach(() => void vi.useRealTimers());

test("the list is asked for until it comes", async () => {
  const leave = attachBlocks(room);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(blocksLoaded.value).toBe(false);
  fetch.mockResolvedValueOnce(Response.json([{ id: "pest" }]));
  await vi.advanceTimersByTimeAsync(15_000);
  await vi.waitUntil(() => blocksLoaded.value);
  expect(isBlocked("pest")).toBe(true);
  leave();
});

test("a block made meanwhile holds, and is not taken for the whole list", async () => {
  const leave = attachBlocks(room);
  fetch.mockResolvedValueOnce(Response.json({ id: "pest" }));
  await setBlocked("pest", true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([isBlocked("pest"), blocksLoaded.value]).toEqual([true, false]);
  leave();
});

test("leaving the room ends the asking", async () => {
  attachBlocks(room)();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(fetch).toHaveBeenCalledTimes(1);
});
