import type { Named } from "../i18n/names";

export type NameOf = (seat: number) => Named;

export const namesOf =
  (seats: Named[]): NameOf =>
  (seat) =>
    seats[seat] ?? { nickname: "?" };
