import { useId } from "preact/hooks";
import { CostWords } from "../../games/parts";
import type { Cost } from "../../protocol";
import { costliest } from "./costs";
import type { Frame } from "./frames";
import { t } from "./texts";

interface Props {
  costs: Cost[];
  frames: Frame[];
  /** The decision that the replay stands at. */
  current: Cost | undefined;
  show(cost: Cost): void;
}

export function Costliest({ costs, frames, current, show }: Props) {
  const heading = useId();
  const worst = costliest(costs);
  if (worst.length === 0) {
    return <p class="panel">{costs.length > 0 ? t.noMistakes : t.noDecisions}</p>;
  }
  return (
    <section class="costliest" aria-labelledby={heading}>
      <h2 id={heading}>{t.costliest}</h2>
      <ol class="plain-list">
        {worst.map((cost) => {
          const table = frames.find(({ step }) => step === cost.step)?.table;
          return (
            <li key={cost.number}>
              <button type="button" aria-current={cost === current} onClick={() => show(cost)}>
                <small>{t.roundNumber(table?.round ?? 0)}</small>{" "}
                {table && <CostWords game={table.game} table={table} cost={cost} />}{" "}
                <strong>{t.cost(cost.chips.toFixed(1))}</strong>
              </button>
            </li>
          );
        })}
      </ol>
      <small>{t.costHint}</small>
    </section>
  );
}
