import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { guardMoves } from "./guard/guard";
import type { Room } from "./store/room";

interface Props {
  room: Room;
  guard: typeof guardMoves | undefined;
  children: ComponentChildren;
}

/** Its buttons replace each other, so it keeps the focus, and takes no input that was meant for another. */
export function Dock({ room, guard, children }: Props) {
  // A move takes its buttons away.
  void room.move.value;
  const box = useRef<HTMLDivElement>(null);
  const covers = useRef<HTMLDivElement>(null);
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // Focusing lays the page out, so it waits for the rest of the page to be drawn.
    queueMicrotask(() => {
      if (hadFocus && document.activeElement === document.body)
        box.current?.focus({ preventScroll: true });
    });
  });
  useLayoutEffect(() => {
    if (box.current && covers.current) return guard?.(box.current, covers.current);
  }, [guard]);
  return (
    <div ref={box} class="dock" tabIndex={-1}>
      {children}
      <div ref={covers} class="covers" />
    </div>
  );
}
