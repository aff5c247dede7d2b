import { type Named, say, type Words } from "../../i18n/names";
import { Dialog } from "../../ui/Dialog";
import { Picture } from "./Picture";
import type { Poster } from "./poster";
import { t } from "./texts";

interface Props {
  caption: string;
  line: Words;
  /** Under the line. */
  why: Words;
  /** Best first, and at most eight. */
  people: Array<Named & { avatar: string }>;
  onClose(): void;
}

/** The picture of a podium that is not a game's. */
export function PodiumDialog({ caption, line, why, people, onClose }: Props) {
  const standings = people.map((_, seat) => ({ seat, place: seat + 1 }));
  const poster: Poster = {
    caption,
    line,
    sitters: people.map((person, seat) => ({
      seat,
      place: seat + 1,
      name: say`${person}`,
      avatar: person.avatar,
      hands: [],
      note: null,
      winner: seat === 0,
      mood: seat === 0 ? "pleased" : "calm",
    })),
    ending: { result: { winners: [0], standings }, why, forfeit: null, awards: [] },
  };
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Picture poster={poster} />
    </Dialog>
  );
}
