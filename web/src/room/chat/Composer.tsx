import { useRef } from "preact/hooks";
import { MOST } from "../../protocol";
import { IconButton } from "../../ui/Button";
import { toast } from "../../ui/Toasts";
import { useHangulEnter } from "../../ui/useHangulEnter";
import { t } from "./texts";

/** A lobby is drawn before the wording of refusals has come. */
async function sayTooLong(): Promise<void> {
  const { wordRefusal } = await import("../../i18n/refusals");
  toast(wordRefusal({ code: "chat_length", message: "", max: MOST.chat_characters }), "error");
}

export function Composer({ say }: { say(text: string): unknown }) {
  const input = useRef<HTMLInputElement>(null);
  useHangulEnter(input);

  const submit = (event: Event): void => {
    event.preventDefault();
    const box = input.current;
    const text = box?.value.trim();
    if (!box || !text) return;
    if ([...text].length > MOST.chat_characters) {
      void sayTooLong();
    } else {
      say(text);
      box.value = "";
    }
  };

  return (
    <form class="composer" onSubmit={submit}>
      <input
        ref={input}
        class="input"
        aria-label={t.message}
        placeholder={t.placeholder}
        autocomplete="off"
        enterkeyhint="send"
      />
      <IconButton
        type="submit"
        icon="send"
        label={t.send}
        // The box keeps the focus, so a phone's keyboard stays open.
        onMouseDown={(event) => event.preventDefault()}
      />
    </form>
  );
}
