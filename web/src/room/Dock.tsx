import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { guardMoves } from "./guard/guard";

interface Props {
  guard: typeof guardMoves | undefined;
  children: ComponentChildren;
}

/** Its buttons replace each other, so it keeps the focus, and takes no input that was meant for another. */
export function Dock({ guard, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const covers = useRef<HTMLDivElement>(null);
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      box.current?.focus({ preventScroll: true });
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
