import "./nextDuel.css";
import type { ChallengeView, Character, Lesson } from "../../protocol";
import { tvRules } from "../../room/open";
import { t as results } from "../../room/result/texts";
import type { RoomProps } from "../../room/store/slots";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Field";
import { nameOf, pictureOf, wordTell } from "./character";
import { t } from "./duelTexts";
import { t as ladder } from "./texts";

/** Under the result of a duel: what the tell was, and who to play now. */
export function NextDuel({ room, challenge }: RoomProps & { challenge: ChallengeView }) {
  const { character, lesson, next } = challenge;
  const busy = room.requests.pending("challenge") !== undefined;
  const play = (character: Character) => (): void =>
    void room.ask({ type: "challenge", character, ten_penalty: tvRules.value });
  return (
    <>
      {lesson && (
        <p class="lesson" role="status">
          <b>{t.theTell}</b> {wordTell(character, lesson.tell)} {afterword(lesson, next)}
        </p>
      )}
      <div class="dock-row next-duel">
        <Switch
          label={ladder.tvRules}
          checked={tvRules.value}
          onChange={(on) => (tvRules.value = on)}
        />
        <Button kind={lesson && next ? "plain" : "primary"} busy={busy} onClick={play(character)}>
          {results.rematch}
        </Button>
        {next && (
          <Button class="next" kind={lesson ? "primary" : "plain"} busy={busy} onClick={play(next)}>
            <Avatar src={pictureOf(next)} />
            {t.next(nameOf(next))}
          </Button>
        )}
      </div>
    </>
  );
}

function afterword({ tell, shown, right }: Lesson, next: Character | null): string {
  return [tell && t.record(shown, right), !next && t.allBeaten].filter(Boolean).join(" ");
}
