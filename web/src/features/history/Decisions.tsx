import { useMemo } from "preact/hooks";
import { ReviewPanels } from "../../games/parts";
import { api } from "../../lib/api";
import type { Cost, Review } from "../../protocol";
import { LoadError } from "../../ui/LoadError";
import { useLoaded } from "../../ui/useLoaded";
import { StepButton } from "./Replay";
import { t } from "./texts";

/** Dragging the replay passes many decisions, and each request counts against a limit. */
const SETTLE_MS = 150;

interface Props {
  id: string;
  costs: Cost[];
  /** Where the replay stands, which may be between two decisions. */
  step: number;
  show(cost: Cost): void;
}

/** Steps from one of your decisions to the next, and explains the one on the table. */
export function Decisions({ id, costs, step, show }: Props) {
  const current = costs.find((cost) => cost.step === step);
  const before = costs.findLast((cost) => cost.step < step);
  const after = costs.find((cost) => cost.step > step);
  const loaded = useDecision(id, current?.number);
  const decision = current && loaded.value?.decision;
  return (
    <section class="stack decisions" aria-label={t.yourDecisions}>
      <div class="decision-stepper">
        <StepButton icon="back" label={t.previousDecision} go={before && (() => show(before))} />
        <p role="status">
          {current ? t.decisionOf(current.number + 1, costs.length) : t.yourDecisions}
        </p>
        <StepButton icon="next" label={t.nextDecision} go={after && (() => show(after))} />
      </div>
      <LoadError of={loaded} />
      {decision && (
        <div class="stack" aria-busy={decision.number !== current.number}>
          <ReviewPanels game={decision.table.game} decision={decision} />
        </div>
      )}
    </section>
  );
}

function useDecision(id: string, number: number | undefined) {
  const seen = useMemo(() => ({ reviews: new Map<number, Review>(), latest: number }), [id]);
  seen.latest = number;
  return useLoaded(`${id} ${number}`, async () => {
    if (number === undefined) return null;
    const known = seen.reviews.get(number);
    if (known) return known;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if (seen.latest !== number) return null;
    const review = await api<Review>("GET", `/api/games/${id}/review?decision=${number}`);
    seen.reviews.set(number, review);
    return review;
  });
}
