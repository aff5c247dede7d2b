import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button";
import type { RoomProps } from "../store/slots";
import { ChatBox } from "./ChatBox";
import type { LogLine } from "./LogLine";
import { Reactions } from "./Reactions";
import { t } from "./texts";

export function Chat({ room, table, Line }: RoomProps & { Line: typeof LogLine | undefined }) {
  const talkOnly = useSignal(false);
  const flip = (): void => {
    talkOnly.value = !talkOnly.value;
  };
  const lines = room.lines.value.filter((line) => "chat" in line || !talkOnly.value);
  const filter = (
    <Button kind="quiet" small aria-pressed={talkOnly.value} onClick={flip}>
      {t.talkOnly}
    </Button>
  );
  const tools = table.you !== null && <Reactions room={room} />;
  return (
    <ChatBox talk={room} {...(table.challenge ? { logOnly: true } : { filter, tools })}>
      {Line && lines.map((line) => <Line key={line.id} room={room} line={line} />)}
    </ChatBox>
  );
}
