/** A whole number as people type it, with spaces or full-width digits; otherwise null. */
export function readWholeNumber(typed: string): number | null {
  const digits = typed.normalize("NFKC").trim();
  return /^\d{1,9}$/.test(digits) ? Number(digits) : null;
}

export const signed = (amount: number): string =>
  amount === 0 ? "±0" : amount > 0 ? `+${amount}` : `−${-amount}`;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

/** Whole seconds as a clock shows them, such as 2:05. */
export const inMinutes = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
