import "./fair.css";
import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { DealDialog } from "./DealDialog";
import { t } from "./texts";
import type { Verdict } from "./verdict";

const SHIELD = "M12 3 4 6v6q0 6 8 9 8-3 8-9V6z";
const SIGNS = { verified: "M8.5 12l2.5 2.5 4.5-5", failed: "M12 8v5M12 16v.01", other: "M9 12h6" };

/** A verdict in a few words, which opens its details. */
export function Mark({ verdict }: { verdict: Verdict }) {
  const open = useSignal(false);
  const { kind } = verdict;
  const sign = kind === "verified" || kind === "failed" ? SIGNS[kind] : SIGNS.other;
  return (
    <>
      <Button kind="quiet" small class={`deal-mark ${kind}`} onClick={() => (open.value = true)}>
        <Icon path={SHIELD + sign} />
        {t.marks[kind]}
      </Button>
      {open.value && <DealDialog verdict={verdict} onClose={() => (open.value = false)} />}
    </>
  );
}
