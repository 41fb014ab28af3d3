import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Game, GameTypes, LogLine } from "../../shared/game.ts";
import type { Action } from "../../shared/protocol.ts";
import type { MatchLog } from "../net/match-log.ts";
import { DiceRow } from "../ui/dice.tsx";
import { RuleLink } from "../ui/rule-link.tsx";
import "./log-panel.css";

interface LogPanelProps {
  readonly game: Game;
  readonly log: MatchLog;
  readonly table: ReadonlySignal<GameTypes["table"]>;
}

export function LogPanel({ game, log, table }: LogPanelProps) {
  const actions = log.actions.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="log-panel" role="log" aria-label="Match log" tabIndex={0}>
      <ol class="log-lines">
        {log.hasOlder.value && <OlderLines key={`before ${actions[0]?.version}`} log={log} />}
        {actions.map((action) => (
          <ActionLines key={action.version} game={game} action={action} table={table} />
        ))}
      </ol>
    </section>
  );
}

/** Fetches one more page when it is scrolled into view. */
function OlderLines({ log }: Pick<LogPanelProps, "log">) {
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

function ActionLines({ game, action, table }: Omit<LogPanelProps, "log"> & { readonly action: Action }) {
  // A line never changes, so each is put into words once, however long the log grows.
  return useMemo(
    () => (
      <>
        {action.events.map((event, place) => {
          const line = game.describe(event, table.peek());
          return line && <Line key={place} line={line} />;
        })}
      </>
    ),
    [game, action, table],
  );
}

function Line({ line: { text, tone, dice, sum, rule } }: { readonly line: LogLine }) {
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
