import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { OtherWaysIn, signInOptions } from "../features/account/ProviderButtons";
import { SignInPage } from "../features/home/SignIn";
import { prepareForRoom } from "../room/open";

interface Props {
  code?: string | undefined;
  greeting?: VNode;
  after?: VNode;
}

export function SignIn({ code, greeting, after }: Props) {
  // The room comes while its guest types a name.
  useEffect(() => void (code && prepareForRoom()), [code]);
  return (
    <SignInPage {...{ code, greeting, after }} guests={signInOptions.value?.guests !== false}>
      <OtherWaysIn />
    </SignInPage>
  );
}
