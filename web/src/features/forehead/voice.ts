// What the phone tells its owner, who cannot see it. The whole table hears it too.

import { language } from "../../i18n";
import { type Note, playNotes, soundOn, unlockSound } from "../../room/feel/sounds";

/** For a browser that cannot speak. Each is its pitches in hertz, played in a row. */
const TUNES = {
  count: [523],
  shown: [1047],
  turn: [659, 880],
  more: [1175],
  fewer: [587],
  bet: [523, 784, 1047],
  fold: [523, 392, 262],
  takenBack: [440, 349, 440],
  sent: [1319, 1319],
  no: [196, 196],
  roundOver: [784, 523],
  hurry: [988, 740, 988, 740],
};

export type Tune = keyof typeof TUNES;

const BEAT = 0.11;
const AFTER_TUNE = 0.3;
/** The pitch and the length of one beep for each hundred, each ten and each single chip. */
const PLACES = [
  { worth: 100, pitch: 196, length: 0.6 },
  { worth: 10, pitch: 330, length: 0.35 },
  { worth: 1, pitch: 880, length: 0.1 },
];

export function notesOf(tune: Tune, chips = 0): Note[] {
  const notes = TUNES[tune].map((pitch, n): Note => [pitch, n * BEAT, BEAT * 1.5]);
  let [at, left] = [notes.length * BEAT + AFTER_TUNE, chips];
  for (const { worth, pitch, length } of PLACES) {
    for (; left >= worth; left -= worth) {
      notes.push([pitch, at, length]);
      at += length + BEAT;
    }
  }
  return notes;
}

export const playTune = (tune: Tune, chips?: number): void => playNotes(notesOf(tune, chips));

/** Says `words` in place of whatever it was saying, or else plays `tune` and counts out `chips`. */
export function tell(words: string, tune: Tune, chips?: number): void {
  if (!soundOn.peek()) return;
  const byTones = (): void => playTune(tune, chips);
  if (!globalThis.speechSynthesis) {
    byTones();
    return;
  }
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = language.peek();
  speech.rate = 1.15;
  speech.onerror = ({ error }) => {
    if (error !== "interrupted" && error !== "canceled") byTones();
  };
  if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}

/** Call it from a tap: Safari starts neither tones nor speech outside one. */
export function askForSound(): void {
  // Past an iPhone's silent switch.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  unlockSound();
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** A call in the next room needs the microphone, which a session for playback lacks. */
export function fallSilent(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "auto";
  globalThis.speechSynthesis?.cancel();
}
