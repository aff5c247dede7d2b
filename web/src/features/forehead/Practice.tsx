import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { BigCard } from "./BigCard";
import { Facing } from "./Facing";
import type { Gesture } from "./gestures";
import { t } from "./texts";
import { type Tune, tell } from "./voice";

/** Each lesson's gesture, and the tune that it makes in a game. */
const LESSONS = [
  { name: "more", gesture: "tap", tune: "more" },
  { name: "fewer", gesture: "twoFingers", tune: "fewer" },
  { name: "bet", gesture: "up", tune: "bet" },
  { name: "takeBack", gesture: "tap", tune: "takenBack" },
  { name: "fold", gesture: "down", tune: "fold" },
  { name: "cover", gesture: "hold", tune: "roundOver" },
] as const satisfies Array<{ name: string; gesture: Gesture; tune: Tune }>;

/** A card that is nobody's, which asks for each gesture once. */
export function Practice({ onClose }: { onClose(): void }) {
  const at = useSignal(0);
  const lesson = LESSONS[at.value] ?? LESSONS[0];
  useLayoutEffect(() => tell(t.lessons.more, "turn"), []);
  const hear = (gesture: Gesture): void => {
    const next = LESSONS[at.value + 1];
    if (gesture === "hold") {
      tell(next ? t.covered : t.practised, "roundOver");
      onClose();
    } else if (next && gesture === lesson.gesture) {
      tell(t.lessons[next.name], lesson.tune);
      at.value++;
    } else if (gesture !== "unclear") {
      tell(t.lessons[lesson.name], "no");
    }
  };
  return (
    <Facing label={t.practiceCard} glows onGesture={hear} onClose={onClose}>
      <p class="facing-terms">
        <b>
          {t.practise} {at.value + 1}/{LESSONS.length}
        </b>
      </p>
      <BigCard card={null} twoEnded={false} />
      <p class="facing-stakes facing-lesson" role="status">
        {t.lessons[lesson.name]}
      </p>
    </Facing>
  );
}
