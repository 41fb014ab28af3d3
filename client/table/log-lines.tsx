import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Game, GameTypes, LogLine } from "../../shared/game.ts";
import type { Action } from "../../shared/protocol.ts";
import type { BoardLog } from "../game-view.ts";
import { DiceRow } from "../ui/dice.tsx";
import { RuleLink } from "../ui/rule-link.tsx";

/** Fetches one more page when it is scrolled into view. */
export function OlderLines({ log }: { readonly log: BoardLog<GameTypes> }) {
  const marker = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) log.loadOlder();
    });
    if (marker.current) observer.observe(marker.current);
    return () => observer.disconnect();
  }, [log]);
  return (
    <li ref={marker} class="log-line log-line-minor">
      Fetching earlier lines
    </li>
  );
}

interface ActionLinesProps {
  readonly game: Game;
  readonly action: Action;
  readonly table: ReadonlySignal<GameTypes["table"]>;
}

export function ActionLines({ game, action, table }: ActionLinesProps) {
  // A line never changes, so each is put into words once, however long the log grows.
  return useMemo(
    () => (
      <>
        {action.timeout && <Line line={{ text: "Time ran out.", tone: "bad" }} />}
        {action.events.map((event, place) => {
          const line = game.describe(event, table.peek());
          return line && <Line key={place} line={line} />;
        })}
      </>
    ),
    [game, action, table],
  );
}

export function Line({ line: { text, tone, dice, sum, rule } }: { readonly line: LogLine }) {
  return (
    <li class={`log-line log-line-${tone}`}>
      {text}{" "}
      {rule !== undefined && (
        <span class="log-rule">
          <RuleLink rule={rule} />
        </span>
      )}
      {(dice || sum) && (
        <span class="log-roll">
          {dice && <DiceRow dice={dice} />} {sum}
        </span>
      )}
    </li>
  );
}
