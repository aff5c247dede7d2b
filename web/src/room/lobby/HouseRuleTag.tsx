import "./settingTags.css";
import { useSignal } from "@preact/signals";
import type { HouseRule } from "../../games/options";
import { useLive } from "../../table/live";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

export function HouseRuleTag({ rule: { label, hint } }: { rule: HouseRule }) {
  const explaining = useSignal(false);
  if (useLive()?.openMenu === null) return <li class="house-rule">{label}</li>;
  return (
    <li class="house-rule">
      <button
        type="button"
        title={hint}
        aria-haspopup="dialog"
        onClick={() => (explaining.value = true)}
      >
        {label}
        <Icon name="info" />
      </button>
      {explaining.value && (
        <Dialog title={label} onClose={() => (explaining.value = false)}>
          <p>{hint}</p>
        </Dialog>
      )}
    </li>
  );
}
