import { Switch } from "../../ui/Field";
import { type Call, hideAddress } from "./call";
import { t } from "./texts";

export function mayGoOnScreen({ room }: Call): boolean {
  const table = room.table.value;
  return Boolean(table?.room.screen?.offered) && table?.you !== null;
}

export const screenTerms = (): string =>
  hideAddress.value ? t.screenSees : `${t.screenSees} ${t.screenLearns}`;

export function AllowScreen({ call }: { call: Call }) {
  const member = call.room.table.value?.room.screen?.member;
  const isOn = call.sharing.isOnScreen.value;
  const isOffered = mayGoOnScreen(call) && call.joined.value && call.sharing.screen.value;
  if (member === undefined || !(isOn || isOffered)) return null;
  return (
    <Switch
      label={t.onScreen}
      hint={screenTerms()}
      checked={isOn}
      onChange={(agree) => call.sharing.answer(member, agree)}
    />
  );
}
