import { stored } from "../../lib/storage";

export const soundOn = stored("sound", true);

/** Pitch in hertz, then start and length in seconds. */
export type Note = [pitch: number, start: number, length: number];

/** Played by an oscillator, so there is nothing to download. */
const sounds = {
  card: [
    [330, 0, 0.05],
    [262, 0.09, 0.05],
  ],
  chips: [
    [2400, 0, 0.04],
    [2900, 0.05, 0.04],
    [2550, 0.11, 0.05],
  ],
  suspense: [
    [131, 0, 0.14],
    [131, 0.18, 0.2],
    [147, 0.55, 0.14],
    [147, 0.73, 0.2],
  ],
  reveal: [
    [392, 0, 0.12],
    [587, 0.1, 0.25],
  ],
  // A stack is pushed in, and lands.
  allIn: [
    [2400, 0, 0.04],
    [2900, 0.04, 0.04],
    [2550, 0.08, 0.04],
    [3100, 0.12, 0.04],
    [220, 0.18, 0.7],
    [311, 0.18, 0.7],
    [440, 0.18, 0.7],
  ],
  // Away on tiptoe.
  steal: [
    [294, 0, 0.07],
    [349, 0.14, 0.07],
    [415, 0.28, 0.07],
    [440, 0.42, 0.07],
    [1175, 0.62, 0.2],
  ],
  take: [
    [784, 0, 0.1],
    [988, 0.08, 0.1],
    [1319, 0.16, 0.4],
    [2637, 0.3, 0.05],
    [3136, 0.36, 0.08],
  ],
  twist: [
    [587, 0, 0.1],
    [440, 0.09, 0.1],
    [740, 0.18, 0.3],
  ],
  lastRound: [
    [196, 0, 0.9],
    [392, 0, 0.18],
    [392, 0.2, 0.18],
    [587, 0.4, 0.7],
  ],
  turn: [
    [659, 0, 0.18],
    [880, 0.13, 0.35],
  ],
  hurry: [[988, 0, 0.07]],
  win: [
    [523, 0, 0.2],
    [659, 0.12, 0.2],
    [784, 0.24, 0.2],
    [1047, 0.36, 0.6],
  ],
  over: [
    [392, 0, 0.25],
    [330, 0.2, 0.5],
  ],
  // A bugle, to call a player from across the room.
  begins: [
    [392, 0, 0.16],
    [523, 0.16, 0.16],
    [659, 0.32, 0.16],
    [784, 0.48, 0.3],
    [659, 0.8, 0.16],
    [784, 0.96, 0.7],
  ],
  joined: [
    [523, 0, 0.1],
    [698, 0.09, 0.2],
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof sounds;

let context: AudioContext | undefined;

/** Safari lets sound start only from within a tap. */
export function unlockSound(): void {
  if (!soundOn.peek()) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

export const play = (sound: Sound): void => playNotes(sounds[sound]);

export function playNotes(notes: Note[]): void {
  if (!soundOn.peek()) return;
  if (navigator.userActivation?.hasBeenActive) unlockSound();
  // Notes given to a suspended context would all sound at once when it resumes.
  if (context?.state !== "running") return;
  for (const [pitch, start, length] of notes) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.12, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
