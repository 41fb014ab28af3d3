import tick from "~icons/game-icons/check-mark";
import warning from "~icons/game-icons/hazard-sign";
import padlock from "~icons/game-icons/padlock";
import type { Verdict } from "../../shared/replay/check.ts";
import type { Replay } from "../../shared/replay/file.ts";
import { Icon } from "../ui/icon.tsx";
import "./dice-check.css";

export const VERDICT_ICONS: Readonly<Record<Verdict["kind"], string>> = {
  fair: tick,
  failed: warning,
  sealed: padlock,
};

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
          <dd>{replay.seed ?? "Secret until the match is over"}</dd>
          <dt>Its SHA-256 hash, published before anyone sat</dt>
          <dd>{replay.seedHash}</dd>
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
