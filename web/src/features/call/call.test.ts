import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type {
  CallNote,
  CallPeer,
  CallView,
  ClientMessage,
  ServerMessage,
  Table,
} from "../../protocol";
import type { Room } from "../../room/store/room";
import { allowPictures, Call, hideAddress } from "./call";
import { pageHidden } from "./page";
import type { Peer } from "./peer";
import { AT_EASE } from "./strain";

vi.mock("./page", () => ({ pageHidden: signal(false) }));
vi.mock("./peer", () => ({
  Peer: class {
    note = signal(null);
    video = signal({});
    audio = signal(null);
    strain = signal(AT_EASE);
    send = vi.fn();
    close = vi.fn();
    constructor({ link, relayOnly }: { link: number; relayOnly: boolean }) {
      Object.assign(this, { link, relayOnly });
    }
  },
}));

const [ANA, BEN] = [1, 2];
let resized: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  const kept = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => kept.set(key, value),
  });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("devicePixelRatio", 2);
  vi.stubGlobal(
    "ResizeObserver",
    class {
      constructor(callback: () => void) {
        resized = callback;
      }
      observe = () => resized();
      unobserve = () => {};
    },
  );
  allowPictures.value = false;
  hideAddress.value = false;
  pageHidden.value = false;
});
afterEach(() => void vi.useRealTimers());

/** Ana's page, in a call with Ben. */
function anasPage() {
  const sent: ClientMessage[] = [];
  let tell: (message: ServerMessage) => void = () => {};
  const room = {
    status: signal("open"),
    table: signal<Table | null>(null),
    send: (message: ClientMessage) => sent.push(message) > 0,
    subscribe(listener: typeof tell) {
      tell = listener;
      return () => {};
    },
  };
  const view = signal<CallView>({ joined: true, peers: [] });
  const meet = (member: number, player: string, link: number): void => {
    const seats = [
      { member: ANA, player: "ana" },
      { member, player },
    ];
    room.table.value = { member: ANA, seats, room: { rail: [] } } as unknown as Table;
    const mode = { camera: true, microphone: true, relay_only: false };
    const peers = [{ member, link, consent: "agreed" as const, polite: false, ...mode }];
    view.value = { joined: true, peers };
  };
  meet(BEN, "ben", 1);
  const blocked = signal<string | null>(null);
  const blocks = { loaded: signal(true), has: (player: string) => player === blocked.value };
  const call = new Call(room as unknown as Room, view, blocks, null);
  call.joined.value = true;
  const draw = (member: number, clientWidth = 100, clientHeight = 50) => {
    const video = { paused: false, readyState: 4, HAVE_CURRENT_DATA: 2 };
    const tile = { clientWidth, clientHeight, querySelector: () => video };
    return { video, tile, remove: call.tiles.add(member, tile as unknown as Element) };
  };
  const notes = (): CallNote[] => sent.flatMap((it) => (it.type === "call_notes" ? it.notes : []));
  const bensNote = (pictures: boolean, link = 1): void =>
    tell({ type: "call_note", member: BEN, link, pictures });
  return { call, room, view, blocked, sent, tell, meet, draw, notes, bensNote };
}

test("another's camera may be in a picture only while they agree and are not hidden", () => {
  const { call, room, meet, draw, bensNote } = anasPage();
  const { video } = draw(BEN);
  const undoings = [
    () => bensNote(false),
    () => call.hidden.set(BEN, true),
    () => Object.assign(room.status, { value: "reconnecting" }),
    () => meet(BEN, "ben", 2),
  ];
  expect(call.cameraForPicture(BEN)).toBeNull();
  for (const undo of undoings) {
    room.status.value = "open";
    call.hidden.set(BEN, false);
    bensNote(true);
    expect(call.cameraForPicture(BEN)).toBe(video);
    undo();
    expect(call.cameraForPicture(BEN)).toBeNull();
  }
  room.status.value = "open";
  bensNote(true, 1);
  expect(call.cameraForPicture(BEN)).toBeNull();
});

test("one's own camera may be in a picture whenever it plays", () => {
  const { call, draw } = anasPage();
  const { video } = draw(ANA);
  expect(call.cameraForPicture(ANA)).toBeNull();
  call.camera.track.value = { getSettings: () => ({}) } as MediaStreamTrack;
  expect(call.cameraForPicture(ANA)).toBe(video);
  video.readyState = 0;
  expect(call.cameraForPicture(ANA)).toBeNull();
});

test("consent is told when it changes, and to whoever comes later", () => {
  const { meet, notes } = anasPage();
  allowPictures.value = true;
  meet(3, "cy", 2);
  allowPictures.value = false;
  expect(notes().map(({ member, pictures }) => [member, pictures])).toEqual([
    [BEN, false],
    [BEN, true],
    [3, true],
    [3, false],
  ]);
});

test("a sender is told the size that covers their tiles, and zero when nobody looks", () => {
  const { call, draw, notes } = anasPage();
  const shownAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    return notes().at(-1)?.shown;
  };
  const [seat, closeUp] = [draw(BEN, 300, 100), draw(BEN, 200, 200)];
  expect(shownAfter(0)).toEqual([600, 400]);
  closeUp.remove();
  expect(shownAfter(1999)).toEqual([600, 400]);
  expect(shownAfter(1)).toEqual([600, 200]);

  for (const hide of [
    (on: boolean) => call.hidden.set(BEN, on),
    (on: boolean) => Object.assign(pageHidden, { value: on }),
  ]) {
    hide(true);
    expect(shownAfter(0)).toEqual([0, 0]);
    hide(false);
    expect(shownAfter(0)).toEqual([600, 200]);
  }
  seat.remove();
  expect(shownAfter(2000)).toEqual([0, 0]);
});

test("a window that is dragged larger is told four times a second at most", () => {
  const { draw, notes } = anasPage();
  const { tile } = draw(BEN);
  const before = notes().length;
  for (let ms = 0; ms < 10_000; ms += 10) {
    tile.clientWidth++;
    resized();
    vi.advanceTimersByTime(10);
  }
  expect(notes().length - before).toBe(41);
});

test("strain on the link or the processor reaches the encoder", () => {
  const { call } = anasPage();
  const peer = call.mesh.peers.value.get(BEN);
  const budgetUnder = (strain: object) => {
    if (peer) peer.strain.value = { ...AT_EASE, ...strain };
    return vi.mocked(peer)?.send.mock.lastCall?.[0].budget;
  };
  expect(budgetUnder({})).toMatchObject({ active: true, maxFramerate: 24 });
  expect(budgetUnder({ hotFor: 1 })).toMatchObject({ active: true, maxFramerate: 12 });
  expect(budgetUnder({ pausedFor: 1 })).toMatchObject({ active: false });
});

test("someone stays hidden through signing in, coming back, and a later visit", () => {
  const { call, meet } = anasPage();
  call.hidden.set(BEN, true);
  meet(BEN, "ben's account", 2);
  meet(3, "ben's account", 3);
  expect([call.hidden.has(3), call.muted.has(3)]).toEqual([true, false]);
  meet(4, "cy", 4);
  expect(call.hidden.has(4)).toBe(false);

  const later = anasPage().call;
  expect(later.hidden.has(BEN)).toBe(true);
  later.hidden.set(BEN, false);
  expect(anasPage().call.hidden.has(BEN)).toBe(false);
});

type Page = ReturnType<typeof anasPage>;

const NO: ClientMessage = { type: "call_agree", member: BEN, agree: false };
const STOPS: Array<[string, (page: Page) => unknown, ClientMessage]> = [
  ["a no", ({ call }) => call.sharing.answer(BEN, false), NO],
  ["a block that then fails", ({ blocked }) => ["ben", null].map((it) => (blocked.value = it)), NO],
  ["leaving", ({ call }) => call.leave(), { type: "call_leave" }],
];

test.each(STOPS)("%s cuts the connection at once, and is said until heard", (_, stop, message) => {
  const page = anasPage();
  const { call, room, view, sent, meet } = page;
  const peer = call.mesh.peers.value.get(BEN);
  const times = (): number => sent.filter(({ type }) => type === message.type).length;
  room.status.value = "reconnecting";
  stop(page);
  expect(peer?.close).toHaveBeenCalled();

  room.status.value = "open";
  expect(sent).toContainEqual(message);
  meet(BEN, "ben", 2);
  expect(call.mesh.peers.value.size).toBe(0);
  const before = times();
  vi.advanceTimersByTime(2000);
  expect(times()).toBe(before + 1);

  const peers = view.value.peers.map((it) => ({ ...it, consent: "declined" as const, link: null }));
  view.value = { joined: call.joined.value, peers };
  vi.advanceTimersByTime(60_000);
  expect(times()).toBe(before + 1);
});

test("a no that the room never heard outlasts the page, and a new seat for its subject", () => {
  anasPage().call.sharing.answer(BEN, false);
  const { call, meet, sent } = anasPage();
  meet(3, "ben", 2);
  expect(call.mesh.peers.value.size).toBe(0);
  expect(sent).toContainEqual({ ...NO, member: 3 });
  call.sharing.answer(3, true);
  expect(call.mesh.peers.value.size).toBe(1);
});

test("hiding one's address ends a direct connection at once, and is said again if refused", () => {
  const { call, room, sent, tell } = anasPage();
  const direct = call.mesh.peers.value.get(BEN);
  room.status.value = "reconnecting";
  hideAddress.value = true;
  expect(direct?.close).toHaveBeenCalled();
  expect(call.mesh.peers.value.get(BEN)?.relayOnly).toBe(true);

  room.status.value = "open";
  sent.length = 0;
  tell({ type: "error", code: "too_fast", message: "" });
  vi.advanceTimersByTime(2000);
  expect(sent).toContainEqual(expect.objectContaining({ type: "call_join", relay_only: true }));
});

test("the big screen is no person, is sent no sound, and leaves the players most of the upload", () => {
  const { call, room, view, tell } = anasPage();
  const [SCREEN, ben] = [9, view.value.peers[0] as CallPeer];
  const table = room.table.value as Table;
  room.table.value = { ...table, room: { ...table.room, screen: { member: SCREEN } } } as Table;
  view.value = { joined: true, peers: [ben, { ...ben, member: SCREEN, link: 2 }] };
  call.camera.track.value = {
    getSettings: () => ({ width: 960, height: 720 }),
  } as MediaStreamTrack;
  vi.spyOn(call.sound, "meter").mockReturnValue(() => {});
  call.microphone.track.value = {} as MediaStreamTrack;
  tell({ type: "call_note", member: BEN, link: 1, pictures: false, shown: [1440, 800] });
  tell({ type: "call_note", member: SCREEN, link: 2, pictures: false, shown: [3840, 2160] });
  const sentTo = (member: number) =>
    vi.mocked((call.mesh.peers.value.get(member) as Peer).send).mock.lastCall?.[0];
  expect(call.sharing.peers.value).toEqual([ben]);
  expect(sentTo(SCREEN)).toMatchObject({ audio: null, budget: { maxBitrate: 500_000 } });
  expect(sentTo(BEN)).toMatchObject({ audio: {}, budget: { scaleResolutionDownBy: 1.5 } });

  // The yes can be taken back while the screen is away, and then stays taken back.
  const both = view.value;
  view.value = { joined: true, peers: [ben] };
  expect(call.sharing.isOnScreen.value).toBe(true);
  call.sharing.answer(SCREEN, false);
  view.value = both;
  expect([...call.mesh.peers.value.keys()]).toEqual([BEN]);
});
