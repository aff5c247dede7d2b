import "./account.css";
import { me } from "../../lib/session";
import { LoadError } from "../../ui/LoadError";
import { Page } from "../../ui/Page";
import { toast } from "../../ui/Toasts";
import { DeleteAccount, DownloadData, SignOut } from "./Leaving";
import { NicknameForm } from "./NicknameForm";
import { PicturePicker } from "./PicturePicker";
import { ProviderButtons, signInOptions } from "./ProviderButtons";
import { Tokens } from "./Tokens";
import { t } from "./texts";
import { useAccount } from "./useAccount";

export function AccountPage() {
  const account = useAccount();
  if (!me.value) return null;
  const { id, nickname, guest } = me.value;
  const provider = account.value?.provider;
  return (
    <Page title={t.account} narrow>
      <a class="button" href={`/players/${id}`}>
        {t.myGames}
      </a>
      <section class="panel profile-editor">
        <h2>{t.profile}</h2>
        <LoadError of={account} />
        <PicturePicker account={account.value} />
        <NicknameForm
          initial={nickname}
          action={t.saveNickname}
          onSaved={() => toast(t.nicknameSaved, "success")}
        />
      </section>
      <section class="panel">
        <h2>{t.signIn}</h2>
        {provider && <p class="muted">{t.signedInWith(provider.name)}</p>}
        {guest && (
          <>
            <p class="muted">
              {t.guestNote} {signInOptions.value?.providers.length ? t.guestOffer : ""}
            </p>
            <ProviderButtons />
          </>
        )}
        <div class="row account-actions">
          <SignOut />
          {!guest && <SignOut everywhere />}
        </div>
      </section>
      <section class="panel">
        <h2>{t.yourData}</h2>
        <div class="row account-actions">
          <DownloadData />
          <DeleteAccount />
        </div>
      </section>
      <Tokens />
    </Page>
  );
}
