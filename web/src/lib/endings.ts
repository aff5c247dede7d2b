/** The close codes after which coming back would be wrong. */
const endings = {
  4000: "left",
  4001: "replaced",
  4002: "removed",
  4003: "expired",
  4004: "signed_out",
  4005: "refused",
} as const;

export type Ending = (typeof endings)[keyof typeof endings];

export const endingOf = (code: number): Ending | undefined => endings[code as keyof typeof endings];
