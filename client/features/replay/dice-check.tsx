import tick from "~icons/game-icons/check-mark";
import warning from "~icons/game-icons/hazard-sign";
import padlock from "~icons/game-icons/padlock";
import "./dice-check.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { checkDice, type Verdict } from "../../../shared/engine/replay/check.ts";
import { fromFile, type Replay } from "../../../shared/engine/replay/file.ts";
import { type ObservedMatch, withObserved } from "../../../shared/engine/replay/observed.ts";
import { fetchReplay } from "../../net/matches.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useRequest } from "../../ui/hooks.ts";

export const VERDICT_ICONS: Readonly<Record<Verdict["kind"], string>> = {
  fair: tick,
  failed: warning,
  sealed: padlock,
};

const SECRET = "Secret until the match is over";

/** What came of checking a match's dice, and what they were checked against. */
export function DiceCheck({ verdict, replay }: { readonly verdict: Verdict; readonly replay: Replay }) {
  return (
    <div class="dice-check">
      <p
        class={`dice-verdict dice-verdict-${verdict.kind}`}
        role={verdict.kind === "failed" ? "alert" : "status"}
      >
        <Icon svg={VERDICT_ICONS[verdict.kind]} /> <span>{verdict.message}</span>
      </p>
      <details class="soft">
        <summary>Where the dice came from</summary>
        <p>
          Every roll and shuffle follows from the server's seed and a random value from each player's browser.
          Once the seed is shown, this browser works them all out again.
        </p>
        <dl>
          <dt>The seed</dt>
          <dd>{replay.seed ?? SECRET}</dd>
          <dt>Its SHA-256 hash, published before the start</dt>
          <dd>{replay.seedHash}</dd>
          {replay.reseeds.map(({ from, seed, seedHash }) => (
            <Fragment key={seedHash}>
              <dt>The seed from action {from}, after a restore from a backup</dt>
              <dd>{seed ?? SECRET}</dd>
              <dt>Its SHA-256 hash, published at the restore</dt>
              <dd>{seedHash}</dd>
            </Fragment>
          ))}
          <dt>The players' values</dt>
          {replay.seats.map(({ name, salt }, seat) => (
            <dd key={seat}>
              {name}: {salt}
            </dd>
          ))}
        </dl>
      </details>
    </div>
  );
}

interface WitnessedCheckProps {
  readonly game: Game;
  readonly code: string;
  readonly witnessed: ObservedMatch;
}

/** Checks the dice of a match that this page has followed, as soon as it is rendered. */
export function WitnessedCheck({ game, code, witnessed }: WitnessedCheckProps) {
  const [attempt, setAttempt] = useState(0);
  const { value: checked, refusal } = useRequest(async () => {
    const replay = withObserved(fromFile(await fetchReplay(code)), witnessed);
    return { replay, verdict: checkDice(game, replay) };
  }, [code, attempt]);

  if (checked) return <DiceCheck {...checked} />;
  return (
    <p class="dice-check dice-verdict soft" role="status">
      {refusal ? `The dice are not checked yet. ${refusal.message}` : "Checking the dice"}
      {refusal && <Button onClick={() => setAttempt(attempt + 1)}>Retry</Button>}
    </p>
  );
}
