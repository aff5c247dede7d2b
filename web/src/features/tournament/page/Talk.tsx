import { useEffect } from "preact/hooks";
import { ChatBox, Spoken } from "../../../room/chat/ChatBox";
import { toast } from "../../../ui/Toasts";
import { wordWhyNot } from "../texts";
import { t } from "./organiserTexts";
import type { LiveProps, Someone, TournamentSlots } from "./parts";

interface Props extends LiveProps {
  slots: TournamentSlots;
  choose(person: Someone): void;
}

/** The chat of everyone at the tournament. */
export function Talk({ tournament: { you, organiser }, store, slots, choose }: Props) {
  useEffect(
    () =>
      slots.followBlocks(() => ({
        present: [],
        speakers: store.lines.value.map(({ player }) => player).reverse(),
      })),
    [store],
  );
  const lines = store.lines.value.filter(({ player }) => !slots.isSilenced(player));
  const talk = {
    requests: store.requests,
    unsent: store.unsent,
    async say(text: string): Promise<void> {
      const refusal = await store.say(text);
      if (refusal) toast(wordWhyNot(refusal), "error");
    },
  };
  return (
    <ChatBox talk={talk} speaks>
      {lines.map((line) => (
        <Spoken
          key={line}
          line={line}
          own={line.player === you}
          place={line.player === organiser.player && t.organiser}
          choose={() => choose(line)}
        />
      ))}
    </ChatBox>
  );
}
