import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import die from "~icons/game-icons/perspective-dice-six-faces-five";
import type { Game, GameTypes, LogLine } from "../../../shared/engine/game.ts";
import type { Action } from "../../../shared/protocol/match.ts";
import type { BoardLog } from "../../board/game-view.ts";
import { LogWait } from "../../board/hud/log-wait.tsx";
import { DiceRow } from "../../ui/display/dice.tsx";
import { Icon } from "../../ui/display/icon.tsx";
import { RuleLink } from "../../ui/display/rule-link.tsx";
import { onVisible } from "../../ui/hooks.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** Fetches one more page when it is scrolled into view. After a failure it waits to be asked. */
export function OlderLines({ log }: { readonly log: BoardLog<GameTypes> }) {
  const marker = useRef<HTMLLIElement>(null);
  useEffect(() => onVisible(marker.current, () => log.hasFailed?.peek() || log.loadOlder()), [log]);
  return (
    <li ref={marker} class="log-line log-line-minor">
      <LogWait log={log} fetching="Fetching earlier lines" failed="Earlier lines did not load." />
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
  if (!dice && !sum && rule === undefined) return <li class={`log-line log-line-${tone}`}>{text}</li>;
  return (
    <li class={`log-line log-line-${tone}`}>
      <details>
        <summary tabIndex={-1}>
          {text} {dice && <Icon svg={die} />}
        </summary>
        <p class="log-roll">
          {dice && <DiceRow dice={dice} />} {sum} {rule !== undefined && <RuleLink rule={rule} />}
        </p>
      </details>
    </li>
  );
}

/** A long log is one stop for the Tab key, and the arrows go through the lines that open. */
export function stepThroughLines(event: KeyboardEvent & { readonly currentTarget: HTMLElement }): void {
  const step = STEPS[event.key];
  const lines = [...event.currentTarget.querySelectorAll("summary")];
  if (!step || lines.length === 0) return;
  const at = lines.findIndex((line) => line.parentElement?.contains(document.activeElement));
  const next = at < 0 ? lines.at(-1) : lines[at + step];
  // Past the first or the last, the key scrolls as usual.
  if (!next) return;
  event.preventDefault();
  next.focus();
}
