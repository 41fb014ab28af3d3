import { useState } from "preact/hooks";
import type { Game } from "../../../../shared/engine/game.ts";
import { withoutUndone } from "../../../../shared/engine/history.ts";
import type { Action } from "../../../../shared/protocol/match.ts";
import type { LiveMatch } from "../../../net/live-match.ts";
import type { Absence } from "../../../net/match-session.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { ActionLines, OlderLines, stepThroughLines } from "../../log/log-lines.tsx";
import "./since-you-left.css";

interface SinceYouLeftProps {
  readonly game: Game;
  readonly match: LiveMatch;
  readonly absence: Absence;
}

/** What a player missed, over the board until they put it away or act. It is one line until they ask for all. */
export function SinceYouLeft({ game, match, absence: { leftAt, backAt } }: SinceYouLeftProps) {
  const { log, table, mySeat } = match;
  const [read, setRead] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const actions = log.actions.value;
  const hasActed = actions.some(({ version, seat }) => version > backAt && seat === mySeat.value);
  const missed = withoutUndone(actions).filter(({ version }) => version > leftAt && version <= backAt);
  // An action of their own, whose answer was lost with the connection, is no news.
  const isNews = ({ seat, events }: Action) =>
    seat !== mySeat.value && events.some((event) => game.describe(event, table.peek()));
  if (read || hasActed || !missed.some(isNews)) return null;
  const oldest = actions[0]?.version ?? 0;
  const lines = missed.flatMap(({ events }) =>
    events.flatMap((event) => game.describe(event, table.peek()) ?? []),
  );
  const headline = lines.findLast(({ tone }) => tone === "bad" || tone === "good") ?? lines.at(-1);
  return (
    <section class="since-you-left" aria-labelledby="since-you-left">
      <div class="since-summary">
        <h2 id="since-you-left" class="eyebrow">
          Since you left
        </h2>
        {!isOpen && <p>{headline?.text}</p>}
      </div>
      <Button quiet aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Show all
      </Button>
      <Button onClick={() => setRead(true)}>Got it</Button>
      {isOpen && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
        <section class="log-panel" aria-label="What you missed" tabIndex={0} onKeyDown={stepThroughLines}>
          <ol class="log-lines">
            {oldest > leftAt + 1 && <OlderLines key={`before ${oldest}`} log={log} />}
            {missed.map((action) => (
              <ActionLines key={action.version} game={game} action={action} table={table} />
            ))}
          </ol>
        </section>
      )}
    </section>
  );
}
