import { language } from "../i18n";
import { Button } from "./Button";

export function LanguageSwitch() {
  const other = language.value === "en" ? "ko" : "en";
  const change = (): void => {
    language.value = other;
  };
  return (
    <Button kind="quiet" small lang={other} onClick={change}>
      {other === "ko" ? "한국어" : "English"}
    </Button>
  );
}
