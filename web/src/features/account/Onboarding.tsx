import "./account.css";
import { LoadError } from "../../ui/LoadError";
import { Page } from "../../ui/Page";
import { DeleteAccount, SignOut } from "./Leaving";
import { NicknameForm } from "./NicknameForm";
import { PicturePicker } from "./PicturePicker";
import { t } from "./texts";
import { useAccount } from "./useAccount";

export function Onboarding() {
  const account = useAccount();
  return (
    <Page title={t.welcome} narrow>
      <p class="muted">{t.welcomePitch}</p>
      <LoadError of={account} />
      {account.value && (
        <div class="panel profile-editor">
          <PicturePicker account={account.value} />
          <NicknameForm initial={account.value.suggested_nickname ?? ""} action={t.start} />
        </div>
      )}
      <div class="row">
        <SignOut />
        <DeleteAccount />
      </div>
    </Page>
  );
}
