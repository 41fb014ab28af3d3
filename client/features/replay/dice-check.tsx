import { Fragment } from "preact";
import tick from "~icons/game-icons/check-mark";
import warning from "~icons/game-icons/hazard-sign";
import padlock from "~icons/game-icons/padlock";
import type { Verdict } from "../../../shared/engine/replay/check.ts";
import type { Replay } from "../../../shared/engine/replay/file.ts";
import { Icon } from "../../ui/icon.tsx";
import "./dice-check.css";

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
          {replay.reseeds?.map(({ from, seed, seedHash }) => (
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
