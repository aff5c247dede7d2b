import { signal } from "@preact/signals";

/** The code of the room that quick match last led to. */
export const matchedRoom = signal<string | null>(null);
