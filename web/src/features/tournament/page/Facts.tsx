import { houseRulesOn, numberTags } from "../../../games/options";
import { inMinutes } from "../../../lib/numbers";
import type { Tournament, TournamentPlan } from "../../../protocol";
import { HouseRuleTag } from "../../../room/lobby/HouseRuleTag";
import { lengthOf } from "../estimate";
import { hasLeft } from "../field";
import { t } from "../texts";

const fieldOf = ({ standings, phase }: Tournament): number =>
  standings.filter((standing) => phase === "over" || !hasLeft(standing)).length;

export function wordLength(plan: TournamentPlan, bankSeconds: number, holdem: boolean): string {
  const { usual, longest } = lengthOf(plan, bankSeconds, holdem);
  return t.length(usual, longest);
}

/** What the tournament is, at a glance. The duel's rules give way once it has begun. */
export function Facts({ tournament }: { tournament: Tournament }) {
  const { rules, organiser, phase, plan } = tournament;
  const { duel, bank_seconds } = rules;
  return (
    <div class="night-facts">
      <p class="muted">
        {t.organisedBy(organiser)} · {t.players(fieldOf(tournament))} · {t.format(plan)}
      </p>
      {phase === "open" && (
        <ul class="tags plain-list">
          <li>{wordLength(plan, bank_seconds, duel.house_rules.holdem === true)}</li>
          {[...numberTags(duel), t.bank(inMinutes(bank_seconds))].map((text) => (
            <li key={text}>{text}</li>
          ))}
          {houseRulesOn(duel).map((rule) => (
            <HouseRuleTag key={rule.name} rule={rule} />
          ))}
        </ul>
      )}
    </div>
  );
}
