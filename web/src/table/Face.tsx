import "./face.css";
import { Avatar, pictureOf } from "../ui/Avatar";
import { useDrawing } from "./drawing";

/** A face is `calm` in its picture, and `watching` looks where `--look-x` and `--look-y` point. */
export type Mood =
  "calm" | "watching" | "thinking" | "resting" | "startled" | "tense" | "pleased" | "sorry";

/** An `Avatar` in a mood. An uploaded picture stays as it is. */
export function Face({ src, mood }: { src: string | null; mood: Mood }) {
  const { box, ready } = useDrawing(pictureOf(src));
  if (!ready) return <Avatar src={src} />;
  return <div ref={box} class="avatar face" data-mood={mood} aria-hidden="true" />;
}
