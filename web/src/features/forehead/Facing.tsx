import "./facing.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { IconButton } from "../../ui/Button";
import { Fingers, type Gesture, unturned } from "./gestures";
import { topEdge } from "./pose";
import { pageTurn, pose } from "./sensor";
import { t } from "./texts";

/** Fingers this near a side are holding the phone. */
const GRIP_PX = 16;

interface Props {
  label: string;
  /** The edge is lit. */
  glows?: boolean;
  /** A finger that cannot see would hit the way out, so only a screen reader is offered it. */
  blind?: boolean;
  onTouch?(): void;
  onGesture(gesture: Gesture): void;
  onClose(): void;
  children: ComponentChildren;
}

/** The whole screen, turned so that its top is towards the sky. It reads gestures the same way up. */
export function Facing(props: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const fingers = useMemo(() => new Fingers((gesture) => latest.current.onGesture(gesture)), []);
  const turn = useSignal(0);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    let edge = pageTurn();
    const follow = (): void => {
      const now = pose.peek();
      edge = now ? topEdge(now, edge) : pageTurn();
      const next = (edge - pageTurn() + 360) % 360;
      if (next !== turn.peek()) fingers.cancel();
      turn.value = next;
    };
    const stop = pose.subscribe(follow);
    addEventListener("resize", follow);
    addEventListener("orientationchange", follow);
    return () => {
      stop();
      removeEventListener("resize", follow);
      removeEventListener("orientationchange", follow);
      fingers.cancel();
    };
  }, []);

  const at = ({ clientX: x, clientY: y }: PointerEvent) => unturned({ x, y }, turn.peek());
  const press = (event: PointerEvent): void => {
    if (event.clientX < GRIP_PX || event.clientX > innerWidth - GRIP_PX) return;
    props.onTouch?.();
    fingers.press(event.pointerId, at(event));
  };
  return (
    <dialog ref={dialog} class="facing" aria-label={props.label} onClose={props.onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: each gesture has a button in the hand */}
      <div
        class="facing-turned"
        data-turn={turn.value}
        data-glows={props.glows ?? false}
        onPointerDown={press}
        onPointerMove={(event) => fingers.move(event.pointerId, at(event))}
        onPointerUp={(event) => fingers.lift(event.pointerId, at(event))}
        onPointerCancel={() => fingers.cancel()}
        // Or a finger that outlasts the card would click whatever lay under it.
        onTouchStart={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <div class="facing-parts">{props.children}</div>
      </div>
      <IconButton
        icon="close"
        class={props.blind ? "facing-close unseen" : "facing-close"}
        label={t.backToHand}
        onClick={props.onClose}
      />
    </dialog>
  );
}
