import { Switch } from "../../ui/Field";
import { allowPictures, type Call } from "./call";
import { t } from "./texts";

export function AllowPictures() {
  return (
    <Switch
      label={t.allowPictures}
      hint={t.allowPicturesHint}
      checked={allowPictures.value}
      onChange={(checked) => {
        allowPictures.value = checked;
      }}
    />
  );
}

/** Under a picture: whose camera was left out and why, and the player's own answer. */
export function WhoIsPictured({ call }: { call: Call }) {
  if (!call.joined.value) return null;
  const withheld = (call.room.table.value?.seats ?? []).filter(
    ({ member }) => call.cameraOf(member) && !call.mayBePictured(member),
  );
  return (
    <>
      {withheld.length > 0 && <p class="field-note">{t.notPictured(withheld)}</p>}
      <AllowPictures />
    </>
  );
}
