import { expect, test } from "vitest";
import type { Settings } from "../protocol";
import * as drafts from "./draft";
import { numbersOf } from "./options";

const PARTY = "indian-poker-party";
const presets = drafts.formatsOf("indian-poker").flatMap(drafts.presetsOf);
const duel = drafts.recall("indian-poker");

const choose = (draft: drafts.Draft, label: string): drafts.Draft =>
  drafts.withPreset(draft, presets.find(({ texts }) => texts.label === label) as drafts.GamePreset);

/** The choice that is lit, the game and seats that are sent, and the house rules that are on. */
function outcome(draft: drafts.Draft): string {
  const { game, max_players, house_rules } = drafts.requestOf(draft, numbersOf(draft.game)) ?? {};
  const on = Object.entries(house_rules ?? {}).flatMap(([name, on]) => (on ? name : []));
  return [drafts.presetOf(draft, presets)?.texts.label, game, max_players, ...on].join(" ");
}

test("Party has twists and the rising ante, however the form comes to it", () => {
  const current = { game: "indian-poker", turn_seconds: 20, chips: 30, max_players: 2 };
  const inRoom = drafts.draftOf({ ...current, house_rules: { twists: false } } as Settings);
  const ofTheLastRelease = { game: PARTY, typed: {}, switches: {}, stays: false } as const;
  const typed = [duel, inRoom].map((draft) => drafts.withTyped(draft, "max_players", "8"));
  for (const draft of [choose(duel, "Party"), ofTheLastRelease, ...typed])
    expect(outcome(draft)).toBe(`Party ${PARTY} 8 twists rising_ante`);
});

test("Hold'em is a duel for two, and a Party for more", () => {
  const holdem = choose(duel, "Hold'em");
  expect(outcome(holdem)).toBe("Hold'em indian-poker 2 holdem");
  expect(outcome(choose(holdem, "Duel"))).toBe("Duel indian-poker 2");
  const groups = [
    drafts.withTyped(holdem, "max_players", "8"),
    choose(choose(duel, "Party"), "Hold'em"),
  ];
  for (const draft of groups) expect(outcome(draft)).toBe(`Hold'em ${PARTY} 8 rising_ante holdem`);
});

test("of Hold'em and twists, the last one turned on stands, and both are never sent", () => {
  const holdem = drafts.withSwitch(choose(duel, "Party"), "holdem", true);
  expect(outcome(holdem)).toMatch(/8 rising_ante holdem$/);
  expect(outcome(drafts.withSwitch(holdem, "twists", true))).toMatch(/8 twists rising_ante$/);
  const both = { ...holdem, switches: { holdem: true, twists: true } };
  expect(outcome(both)).toMatch(/8 rising_ante holdem$/);
});
