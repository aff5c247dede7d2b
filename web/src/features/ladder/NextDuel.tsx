import "./nextDuel.css";
import type { ChallengeRequest, ChallengeView, Character, Lesson } from "../../protocol";
import { duelWith } from "../../room/open";
import { t as results } from "../../room/result/texts";
import type { RoomProps } from "../../room/store/slots";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { nameOf, pictureOf } from "./character";
import { t } from "./duelTexts";
import { Stars, t as won, wordTell } from "./Won";

/** Under the result of a duel: the stars, what the tell was, and what to play now. */
export function NextDuel({ room, table, challenge }: RoomProps & { challenge: ChallengeView }) {
  const { character, lesson, next, stars, new_stars: fresh, next_star: offer } = challenge;
  const { ten_penalty, holdem } = table.room.settings.house_rules;
  const main = (lesson && (next ? "next" : offer && "star")) ?? "rematch";
  const playing = (button: typeof main, request: ChallengeRequest) => ({
    kind: button === main ? ("primary" as const) : ("plain" as const),
    busy: room.requests.pending("challenge") !== undefined,
    onClick: (): void => void room.ask({ type: "challenge", ...request }),
  });
  return (
    <>
      {lesson && (
        <div class="lesson" role="status">
          <p class="lesson-stars">
            {fresh.length > 0 && <b>{t.newStars(fresh.length)}</b>}
            <Stars won={stars} fresh={fresh} />
          </p>
          <b>{t.theTell}</b> {wordTell(character, lesson.tell, holdem)}{" "}
          {afterword(lesson, next, !offer)}
        </div>
      )}
      <div class="dock-row next-duel">
        <Button {...playing("rematch", { character, ten_penalty, holdem })}>
          {results.rematch}
        </Button>
        {offer && (
          <Button
            class="star"
            {...playing("star", {
              character: offer.character,
              ten_penalty: offer.star === "tv_rules",
              holdem: offer.star === "holdem",
            })}
          >
            {offer.character === character
              ? t.nextStar(won.stars[offer.star])
              : t.starWith(nameOf(offer.character), won.stars[offer.star])}
          </Button>
        )}
        {next && (
          <Button class="next" {...playing("next", duelWith(next))}>
            <Avatar src={pictureOf(next)} />
            {t.next(nameOf(next))}
          </Button>
        )}
      </div>
    </>
  );
}

function afterword(
  { tell, shown, right }: Lesson,
  next: Character | null,
  noStarLeft: boolean,
): string {
  const ending = !next && (noStarLeft ? t.allStars : t.allBeaten);
  return [tell && t.record(shown, right), ending].filter(Boolean).join(" ");
}
