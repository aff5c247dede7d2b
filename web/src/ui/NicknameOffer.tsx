import { defineTexts } from "../i18n";
import { type Named, say } from "../i18n/names";
import { api } from "../lib/api";
import type { NicknameOffer as Offer } from "../protocol";
import { Button } from "./Button";
import { useLoaded } from "./useLoaded";

const t = defineTexts(
  { use: (name: Named) => say`Use “${name}” instead` },
  { use: (name) => say`대신 ‘${name}’ 쓰기` },
);

interface Props {
  /** The nickname that was refused. */
  taken: string;
  onAccept(nickname: string): void;
}

/** Offers a free nickname like a taken one. It draws nothing until it has one. */
export function NicknameOffer({ taken, onAccept }: Props) {
  const { value } = useLoaded(taken, async () => {
    const path = `/api/nicknames/offer?${new URLSearchParams({ name: taken })}`;
    return { taken, ...(await api<Offer>("GET", path)) };
  });
  const nickname = value?.taken === taken && value.nickname;
  if (!nickname) return null;
  return (
    <Button icon="check" onClick={() => onAccept(nickname)}>
      {t.use({ nickname })}
    </Button>
  );
}
