import "./face.css";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Avatar, pictureOf } from "../ui/Avatar";
import { useDrawing } from "./drawing";

/** A face is `calm` in its picture, and `watching` looks along its `Look`. */
export type Mood =
  "calm" | "watching" | "thinking" | "resting" | "startled" | "tense" | "pleased" | "sorry";

/** A direction of length 1. As a style on the tile, it would restyle all of each seat at every turn. */
export const Look = createContext<{ x: number; y: number } | null>(null);

/** An `Avatar` in a mood. An uploaded picture stays as it is. */
export function Face({ src, mood }: { src: string | null; mood: Mood }) {
  const { box, ready } = useDrawing(pictureOf(src));
  const look = useContext(Look);
  if (!ready) return <Avatar src={src} />;
  const gaze =
    look && mood === "watching"
      ? { "--gaze-x": look.x.toFixed(1), "--gaze-y": look.y.toFixed(1) }
      : {};
  return <div ref={box} class="avatar face" data-mood={mood} style={gaze} aria-hidden="true" />;
}
