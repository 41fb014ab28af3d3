import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { checkDice, type Verdict } from "../../../shared/engine/replay/check.ts";
import { fromFile, type Replay } from "../../../shared/engine/replay/file.ts";
import { type ObservedMatch, withObserved } from "../../../shared/engine/replay/witnessed.ts";
import { refusalOf } from "../../net/http.ts";
import { fetchReplay } from "../../net/matches.ts";
import { DiceCheck } from "./dice-check.tsx";

interface WitnessedCheckProps {
  readonly game: Game;
  readonly code: string;
  readonly witnessed: ObservedMatch;
}

type Outcome = { readonly replay: Replay; readonly verdict: Verdict } | { readonly trouble: string };

/** Checks the dice of a match that this page has followed, as soon as it is rendered. */
export function WitnessedCheck({ game, code, witnessed }: WitnessedCheckProps) {
  const [outcome, setOutcome] = useState<Outcome>();
  async function check() {
    setOutcome(undefined);
    try {
      const replay = withObserved(fromFile(await fetchReplay(code)), witnessed);
      setOutcome({ replay, verdict: checkDice(game, replay) });
    } catch (error) {
      setOutcome({ trouble: refusalOf(error).message });
    }
  }
  useEffect(() => void check(), [code]);

  if (outcome && "verdict" in outcome) return <DiceCheck {...outcome} />;
  return (
    <p class="dice-check dice-verdict soft" role="status">
      {outcome ? `The dice are not checked yet. ${outcome.trouble}` : "Checking the dice"}
      {outcome && (
        <button type="button" class="button" onClick={check}>
          Retry
        </button>
      )}
    </p>
  );
}
