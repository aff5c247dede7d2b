import type { ComponentType } from "preact";

/** Draws each component of a slot with the same props. */
export function Slot<P extends object>({ of, props }: { of: ComponentType<P>[]; props: P }) {
  return (
    <>
      {of.map((Part) => (
        <Part key={Part} {...props} />
      ))}
    </>
  );
}
