// A room's settings while they are being chosen.

import { readWholeNumber } from "../lib/numbers";
import { stored } from "../lib/storage";
import type { GameKind, HouseRules, Settings, SettingsRequest } from "../protocol";
import type { Preset } from "../table/game";
import { games } from ".";
import { groupFormatOf } from "./catalog";
import { type HouseRule, houseRulesOf, type NumberOption, numbersOf } from "./options";

export const ACCESS = ["listed", "spectators"] as const;

/** What it lacks is the game's default. It is stored as it is, so its shape is a released format. */
export interface Draft {
  game: GameKind;
  /** The numbers, as they were typed. */
  typed: Record<string, string>;
  /** House rules, and those of `ACCESS`. */
  switches: Record<string, boolean>;
  /** A group plays the game itself, although it has a format for groups. */
  stays: boolean;
}

export type GamePreset = Preset & { game: GameKind };

export const presetsOf = (game: GameKind): GamePreset[] =>
  games[game].presets.map((preset) => ({ ...preset, game }));

/** The game and its format for groups. */
export const formatsOf = (game: GameKind): GameKind[] => [game, groupFormatOf(game) ?? []].flat();

export const usualSeats = (game: GameKind): number =>
  games[game].spec.numbers.find(({ name }) => name === "max_players")?.usual ?? 0;

const isRecordOf = (type: string, value: unknown): boolean =>
  value instanceof Object && Object.values(value).every((each) => typeof each === type);

/** The last room made from each tile of the main page. */
const lastDrafts = stored<Record<string, Partial<Draft> | null>>("room-form", {});

export function remember(tile: GameKind, draft: Draft): void {
  lastDrafts.value = { ...lastDrafts.value, [tile]: draft };
}

export function recall(tile: GameKind): Draft {
  const last = lastDrafts.peek()[tile];
  const readable =
    formatsOf(tile).some((game) => game === last?.game) &&
    isRecordOf("string", last?.typed) &&
    isRecordOf("boolean", last?.switches) &&
    typeof last?.stays === "boolean";
  if (readable) return last as Draft;
  const blank = { game: tile, typed: {}, switches: {}, stays: false };
  return withPreset(blank, { ...games[tile].presets[0], game: tile });
}

export function draftOf(settings: Settings): Draft {
  const { game, house_rules, listed, spectators, max_players } = settings;
  // A room with no clock has a turn time of 0, which is nothing to type.
  const typed = numbersOf(game).map(({ name, usual }) => [
    name,
    String(settings[name as keyof Settings] || usual),
  ]);
  const rules = houseRulesOf(game).map(({ name }) => [name, house_rules[name as keyof HouseRules]]);
  return {
    game,
    typed: Object.fromEntries(typed),
    switches: { ...Object.fromEntries(rules), listed, spectators },
    stays: groupFormatOf(game) !== null && max_players > usualSeats(game),
  };
}

export function withPreset(draft: Draft, { game, houseRules, forGroups }: GamePreset): Draft {
  const access = Object.entries(draft.switches).filter(([name]) => ACCESS.some((n) => n === name));
  const group = forGroups && (seatsOf(draft) ?? 0) > usualSeats(game) && groupFormatOf(game);
  return {
    game: group || game,
    typed: group ? draft.typed : { ...draft.typed, max_players: String(usualSeats(game)) },
    switches: { ...Object.fromEntries(access), ...(houseRules as Record<string, boolean>) },
    stays: false,
  };
}

/** The preset that the draft is, or is nearest to. A group that `stays` has none. */
export function presetOf(draft: Draft, presets: GamePreset[]): GamePreset | undefined {
  if (draft.stays) return undefined;
  const isOwn = ({ game }: GamePreset): boolean => game === draft.game;
  const fits = (preset: GamePreset): boolean =>
    (isOwn(preset) || (preset.forGroups === true && groupFormatOf(preset.game) === draft.game)) &&
    Object.entries(preset.houseRules).every(([name, on]) => isOn(draft, name) === on);
  return presets.find(fits) ?? presets.find(isOwn);
}

/** Turning a house rule on turns off those that it excludes. */
export function withSwitch(draft: Draft, name: string, on: boolean): Draft {
  const { exclusive = [] } = games[draft.game];
  const off = on && exclusive.includes(name) ? exclusive.map((rival) => [rival, false]) : [];
  return { ...draft, switches: { ...draft.switches, ...Object.fromEntries(off), [name]: on } };
}

/** More seats than the game usually has move the draft to its format for groups. */
export function withTyped(draft: Draft, name: string, text: string): Draft {
  const next = { ...draft, typed: { ...draft.typed, [name]: text } };
  const group = groupFormatOf(draft.game);
  const seats = seatsOf(next);
  if (!group || seats === null) return next;
  if (seats <= usualSeats(draft.game)) return { ...next, stays: false };
  return draft.stays ? next : { ...next, game: group };
}

/** Keeps a group on `game` itself, or gives it the game's `group` format. */
export function withStay(draft: Draft, game: GameKind, group: GameKind, stays: boolean): Draft {
  const seats = Math.max(seatsOf(draft) ?? 0, usualSeats(game) + 1);
  const typed = { ...draft.typed, max_players: String(seats) };
  return { ...draft, game: stays ? game : group, typed, stays };
}

export const textOf = (draft: Draft, { name, usual }: NumberOption): string =>
  draft.typed[name] ?? String(usual);

/** Null unless it is a whole number within the option's range. */
export function numberOf(draft: Draft, option: NumberOption): number | null {
  const value = readWholeNumber(textOf(draft, option));
  return value !== null && value >= option.min && value <= option.max ? value : null;
}

function seatsOf(draft: Draft): number | null {
  const option = numbersOf(draft.game).find(({ name }) => name === "max_players");
  return option ? numberOf(draft, option) : null;
}

export const isOn = (draft: Draft, name: string): boolean => draft.switches[name] ?? false;

/** A rule that the draft does not name is as the game's first preset has it. */
export function ruleIsOn(draft: Draft, { name, on_if_listed_for: seats }: HouseRule): boolean {
  const { exclusive = [], presets } = games[draft.game];
  const stronger = exclusive.slice(0, Math.max(0, exclusive.indexOf(name)));
  if (stronger.some((rival) => isOn(draft, rival))) return false;
  return (
    draft.switches[name] ??
    presets[0].houseRules[name] ??
    (isOn(draft, "listed") && seats !== null && (seatsOf(draft) ?? 0) >= seats)
  );
}

/** Every field of the draft's game. Null while one of its `numbers` is out of range. */
export function requestOf(draft: Draft, numbers: NumberOption[]): SettingsRequest | null {
  const values = numbers.map((option) => [option.name, numberOf(draft, option)]);
  if (values.some(([, value]) => value === null)) return null;
  const rules = houseRulesOf(draft.game).map((rule) => [rule.name, ruleIsOn(draft, rule)]);
  const access = ACCESS.map((name) => [name, isOn(draft, name)]);
  return {
    game: draft.game,
    ...Object.fromEntries([...values, ...access]),
    house_rules: Object.fromEntries(rules),
  };
}
