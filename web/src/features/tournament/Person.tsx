import "./board.css";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Name } from "../../i18n/names";
import type { Entrant } from "../../protocol";
import { Avatar } from "../../ui/Avatar";

/** What a tap on someone's name does. Without it, as on the big screen, a name is only text. */
export const Choosing = createContext<((person: Entrant) => void) | null>(null);

/** A picture and a name, which is cut short where it must be. */
export function Person({ of }: { of: Entrant }) {
  const choose = useContext(Choosing);
  const inside = (
    <>
      <Avatar src={of.avatar} />
      <Name of={of} />
    </>
  );
  if (!choose) return <span class="entrant">{inside}</span>;
  return (
    <button type="button" class="entrant" aria-haspopup="dialog" onClick={() => choose(of)}>
      {inside}
    </button>
  );
}
