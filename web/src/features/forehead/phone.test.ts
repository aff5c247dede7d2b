import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Table } from "../../protocol";
import type { Room } from "../../room/store/room";
import { TAKE_BACK_MS } from "./blindTurn";
import { COUNT_FROM, COUNT_MS, Phone } from "./phone";
import { poseOf } from "./pose";
import { pose } from "./sensor";
import { tell } from "./voice";

vi.mock("./voice");

let turn = 0;
let detach: () => void;

/** On your turn, with 3 to pay and at most 4 to add. */
function sitDown(turn_seconds = 0, secondsLeft: number | null = null) {
  const table = signal({
    game: "indian-poker",
    round: 1,
    turn: ++turn,
    you: 0,
    to_act: 0,
    clock: null,
    legal: { min: 3, max: 4 },
    seats: [{ chips: 4, bet: 0 }, { bet: 3 }],
    room: { settings: { turn_seconds } },
  } as unknown as Table);
  const room = {
    table,
    shown: table,
    ownCard: signal<string | null>("7S"),
    yourTurn: signal<number | null>(turn),
    canAct: signal(true),
    status: signal("open"),
    stage: { scene: signal<object | null>(null), clear: vi.fn() },
    gameplays: { "indian-poker": {} },
    secondsLeft: () => secondsLeft,
    subscribe: () => () => {},
    send: vi.fn(),
    act: vi.fn(),
  };
  const phone = new Phone(room as unknown as Room);
  detach = phone.attach();
  return { room, phone };
}

function raised(...clock: Parameters<typeof sitDown>): ReturnType<typeof sitDown> {
  const { room, phone } = sitDown(...clock);
  phone.raise();
  vi.advanceTimersByTime(COUNT_FROM * COUNT_MS);
  return { room, phone };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, vi.fn());
});
afterEach(() => detach());

test("a countdown that its round does not outlast shows no card", () => {
  const { room, phone } = sitDown();
  phone.raise();
  vi.advanceTimersByTime(COUNT_MS);
  room.ownCard.value = "2H";
  vi.runAllTimers();
  expect(phone.held.value).toEqual({ shows: "back" });
});

test("the old card stays through its reveal, takes no gesture, and never becomes the new one", () => {
  const { room, phone } = raised();
  room.stage.scene.value = {};
  room.ownCard.value = "2H";
  phone.hear("tap");
  expect(phone.held.value).toMatchObject({ shows: "card", card: "7S" });
  room.stage.scene.value = null;
  phone.hear("down");
  vi.runAllTimers();
  expect(phone.held.value).toEqual({ shows: "back" });
  expect([room.send.mock.calls, room.act.mock.calls]).toEqual([[], []]);
});

test("a card waits for an upright phone to be turned away, and once lowered does not come back", () => {
  pose.value = poseOf({ alpha: 180, beta: 80, gamma: 0 });
  const { phone } = raised();
  expect(phone.held.value).toMatchObject({ shows: "count", count: 0 });
  pose.value = poseOf({ alpha: 0, beta: 80, gamma: 0 });
  expect(phone.held.value?.shows).toBe("card");
  for (const beta of [40, 80]) pose.value = poseOf({ alpha: 0, beta, gamma: 0 });
  expect(phone.held.value).toBeNull();
  expect(tell).toHaveBeenLastCalledWith("Covered", "roundOver");
});

test("a phone that is turned round during its next countdown shows its owner no card", () => {
  const { room, phone } = raised();
  pose.value = poseOf({ alpha: 180, beta: 80, gamma: 0 });
  room.ownCard.value = "2H";
  phone.hear("tap");
  pose.value = poseOf({ alpha: 0, beta: 80, gamma: 0 });
  vi.runAllTimers();
  expect(phone.held.value).toBeNull();
});

test("a phone that is still being read when a new round comes must still be turned away", () => {
  pose.value = poseOf({ alpha: 0, beta: 80, gamma: 0 });
  const { room, phone } = raised();
  room.ownCard.value = "2H";
  phone.hear("tap");
  vi.runAllTimers();
  expect(phone.held.value).toMatchObject({ shows: "count", count: 0 });
  pose.value = poseOf({ alpha: 180, beta: 80, gamma: 0 });
  expect(phone.held.value).toMatchObject({ shows: "card", card: "2H" });
});

test("the dial keeps within the legal bets, and each step is sent at once", () => {
  const { room, phone } = raised();
  for (const gesture of ["twoFingers", "tap", "tap"] as const) phone.hear(gesture);
  expect(room.send.mock.calls.map(([{ chips }]) => chips)).toEqual([3, 4, 4]);
});

test("a tap that began in time takes a swipe back, however late it lifts", () => {
  const { room, phone } = raised();
  phone.hear("down");
  phone.turn.touch();
  vi.advanceTimersByTime(TAKE_BACK_MS);
  phone.hear("tap");
  vi.runAllTimers();
  expect(room.act).not.toHaveBeenCalled();
});

test("covering the card does not take a swipe back", () => {
  const { room, phone } = raised();
  phone.hear("up");
  phone.turn.touch();
  vi.advanceTimersByTime(TAKE_BACK_MS);
  phone.hear("hold");
  expect(room.act.mock.calls).toEqual([[{ type: "bet", turn, chips: 3 }]]);
});

test("a swipe is not kept for a later turn", () => {
  const { room, phone } = raised();
  phone.hear("down");
  room.yourTurn.value = turn + 1;
  vi.runAllTimers();
  expect(room.act).not.toHaveBeenCalled();
});

test("a swipe beats a clock that is running out", () => {
  const { room, phone } = raised(20, 1);
  phone.hear("up");
  vi.advanceTimersByTime(500);
  expect(room.act).toHaveBeenCalledOnce();
});
